/** An error that the user can correct. Its message is one line that names the file, the location and the cause. */
export class InputError extends Error {
  override name = 'InputError';
}

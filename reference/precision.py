import torch


def fastest_dtype(device):
    """bf16 where the hardware has it. Imitated, it is several times slower than fp32."""
    if device == "cpu":
        has_it = torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported()
    else:
        has_it = torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.bfloat16 if has_it else torch.float32

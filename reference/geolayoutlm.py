"""GeoLayoutLM in PyTorch, under the names of its checkpoints. Transcribed from a description of its code, not copied."""

import math

import torch
import torch.nn.functional as F
from torch import nn
from transformers import BrosModel


def channel_norm(norm, x):
    return norm(x.permute(0, 2, 3, 1)).permute(0, 3, 1, 2)


def stack_of(layer):
    holder = nn.Module()
    holder.layers = nn.ModuleList([layer])
    return holder


class Block(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.dwconv = nn.Conv2d(width, width, 7, padding=3, groups=width)
        self.norm = nn.LayerNorm(width, eps=1e-6)
        self.pwconv1 = nn.Linear(width, 4 * width)
        self.pwconv2 = nn.Linear(4 * width, width)
        self.gamma = nn.Parameter(torch.ones(width))

    def forward(self, x):
        y = self.pwconv2(F.gelu(self.pwconv1(self.norm(self.dwconv(x).permute(0, 2, 3, 1)))))
        return x + (self.gamma * y).permute(0, 3, 1, 2)


class VisualEncoder(nn.Module):
    def __init__(self, side, depths, widths, pyramid):
        super().__init__()
        self.register_buffer("img_mean", torch.tensor([0.4, 0.5, 0.6]).view(1, 3, 1, 1))
        self.register_buffer("img_std", torch.tensor([0.2, 0.25, 0.3]).view(1, 3, 1, 1))
        self.cnn = nn.Module()
        stem = nn.Sequential(nn.Conv2d(3, widths[0], 4, 4), nn.LayerNorm(widths[0], eps=1e-6))
        steps = [nn.Sequential(nn.LayerNorm(a, eps=1e-6), nn.Conv2d(a, b, 2, 2)) for a, b in zip(widths, widths[1:])]
        self.cnn.downsample_layers = nn.ModuleList([stem, *steps])
        self.cnn.stages = nn.ModuleList(nn.Sequential(*(Block(w) for _ in range(d))) for d, w in zip(depths, widths))
        for level, width in enumerate(widths, 2):
            self.add_module(f"in{level}", nn.Conv2d(width, pyramid, 1, bias=False))
            out = nn.Conv2d(pyramid, pyramid // 4, 3, padding=1, bias=False)
            self.add_module(f"out{level}", out if level == 2 else nn.Sequential(out, nn.Upsample(scale_factor=2 ** (level - 2))))
        self.pos_emb1 = nn.Parameter(torch.randn(pyramid, side // 32, side // 32))
        self.aggr = nn.Conv2d(pyramid, pyramid, 3, padding=1)

    def forward(self, bgr):
        x, maps = (bgr / 255 - self.img_mean) / self.img_std, []
        for i, ((first, second), stage) in enumerate(zip(self.cnn.downsample_layers, self.cnn.stages)):
            x = stage(channel_norm(second, first(x)) if i == 0 else second(channel_norm(first, x)))
            maps.append(x)
        t5 = self.aggr(self.in5(maps[3]) + self.pos_emb1)
        t4 = self.in4(maps[2]) + F.interpolate(t5, scale_factor=2)
        t3 = self.in3(maps[1]) + F.interpolate(t4, scale_factor=2)
        t2 = self.in2(maps[0]) + F.interpolate(t3, scale_factor=2)
        return torch.cat([self.out5(t5), self.out4(t4), self.out3(t3), self.out2(t2)], 1)


def roi_align(features, box):
    """To one cell, with no half-pixel shift. grid_sample does the bilinear sampling."""
    cells = features.shape[-1]
    x0, y0, x1, y1 = (value * cells / 1000 for value in box)

    def samples(start, end):
        size = max(end - start, 1)
        return start + (torch.arange(math.ceil(size)) + 0.5) * size / math.ceil(size)

    grid = torch.stack(torch.meshgrid(samples(x0, x1), samples(y0, y1), indexing="xy"), -1)
    values = F.grid_sample(features, grid[None] * 2 / (cells - 1) - 1, padding_mode="border", align_corners=True)
    return (values * (grid <= cells).all(-1)).mean((0, 2, 3))


class Backbone(nn.Module):
    def __init__(self, config, side, depths, widths, pyramid):
        super().__init__()
        width = config.hidden_size
        self.text_encoder = BrosModel(config)
        embeddings = self.text_encoder.embeddings
        embeddings.line_rank_embeddings = nn.Embedding(config.max_position_embeddings, width)
        embeddings.line_rank_inner_embeddings = nn.Embedding(4, width)
        corner = math.ceil(width / 6)
        for axis, size in zip("xyhw", [corner, corner, width // 2 - 2 * corner, width // 2 - 2 * corner]):
            embeddings.add_module(f"{axis}_position_embeddings", nn.Embedding(1024, size))
        self.visual_encoder = VisualEncoder(side, depths, widths, pyramid)
        self.vis_linear = nn.Linear(pyramid, width)
        self.cross_modal_text, self.cross_modal_visual = (
            stack_of(nn.TransformerDecoderLayer(width, config.num_attention_heads, config.intermediate_size, 0)) for _ in "tv"
        )

    def forward(self, ids, boxes, blocks, bgr):
        """`blocks` lists each block's tokens."""
        rank, inner, block_boxes = torch.zeros_like(ids), torch.ones_like(ids), boxes.clone()
        for number, tokens in enumerate(blocks, 1):
            rank[tokens] = number
            inner[tokens[1:]] = 2
            inner[tokens[1:][-1:]] = 3
            block_boxes[tokens] = torch.cat([boxes[tokens, :2].amin(0), boxes[tokens, 2:].amax(0)])
        e = self.text_encoder.embeddings
        x0, y0, x1, y1 = block_boxes.unbind(1)
        x, y, h, w = (getattr(e, f"{axis}_position_embeddings") for axis in "xyhw")
        inner = e.line_rank_inner_embeddings(inner)
        terms = e.word_embeddings(ids) + e.line_rank_embeddings(rank) + inner
        terms = terms + torch.cat([x(x0), y(y0), x(x1), y(y1), h(y1 - y0), w(x1 - x0)], 1)
        text = self.text_encoder(inputs_embeds=terms[None], bbox=boxes[None] / 1000).last_hidden_state[0]
        features = self.visual_encoder(bgr)
        regions = [features.mean((0, 2, 3)), *(roi_align(features, block_boxes[tokens[0]].tolist()) for tokens in blocks)]
        visual = self.vis_linear(torch.stack(regions))
        return self.cross_modal_text.layers[0](text, visual), self.cross_modal_visual.layers[0](visual, text), inner


class PairDecoder(nn.TransformerDecoderLayer):
    def __init__(self, width):
        super().__init__(width, 2, width, 0)
        del self.self_attn, self.norm1

    def forward(self, x, memory):
        x = self.norm2(x + self.multihead_attn(x, memory, memory)[0])
        return self.norm3(x + self.linear2(F.relu(self.linear1(x))))


class GeoLayoutLM(nn.Module):
    def __init__(self, config, **vision):
        super().__init__()
        width = config.hidden_size
        self.geolayoutlm_model = Backbone(config, **vision)
        self.bio_classifier = nn.Linear(2 * width, 7)
        self.pair_geometric_head = nn.Module()
        self.pair_geometric_head.bilinear = nn.Bilinear(width, width, 1)
        head = self.multi_pairs_geometric_head = nn.Module()
        head.rel_layer = nn.Linear(2 * width, width)
        head.trenc = stack_of(nn.TransformerEncoderLayer(width, 2, width, 0))
        head.trdec = stack_of(PairDecoder(width))
        head.fc = nn.Linear(width, 1)

    def forward(self, ids, boxes, blocks, bgr):
        """Each token's tag logits, and the coarse and refined logits of each [child, parent] pair of blocks."""
        text, visual, inner = self.geolayoutlm_model(ids, boxes, blocks, bgr)
        f = visual[1:] + text[[tokens[0] for tokens in blocks]]
        children, parents = f.repeat_interleave(len(f), 0), f.repeat(len(f), 1)
        coarse = self.pair_geometric_head.bilinear(children, parents)[:, 0]
        head = self.multi_pairs_geometric_head
        pairs = head.rel_layer(torch.cat([children, parents], 1))
        chosen = pairs[coarse.sigmoid() >= 0.5][:96]
        memory = head.trenc.layers[0](chosen if len(chosen) else torch.zeros_like(pairs[:1]))
        refined = head.fc(head.trdec.layers[0](pairs, memory))
        return self.bio_classifier(torch.cat([text, inner], 1)), coarse.view(len(f), -1), refined.view(len(f), -1)


def link_loss(logits, truth):
    losses = F.binary_cross_entropy_with_logits(logits, truth, reduction="none")
    variances = [row[parents > 0].var() for row, parents in zip(logits.sigmoid(), truth) if parents.sum() > 1]
    return losses.mean() + losses[truth > 0].mean() + torch.stack(variances).mean()

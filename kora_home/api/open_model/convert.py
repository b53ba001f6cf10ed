"""Granite's published weights as a GGUF file of 8-bit numbers, which llama.cpp can run."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401 (teaches numpy the weights' bfloat16)
import numpy as np
from safetensors import safe_open

from kora_home.api.wire import JSON

QUANTISATION = gguf.GGMLQuantizationType.Q8_0


def convert(source: Path, target: Path) -> None:
    """Write the model in the folder `source` to the file `target`."""
    config = json.loads((source / "config.json").read_bytes())
    writer = gguf.GGUFWriter(target, "granite")
    _describe(writer, config)
    _add_vocabulary(writer, source)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.GRANITE, config["num_hidden_layers"])
    for name, weights in _tensors(source, config):
        kind = QUANTISATION if weights.ndim == 2 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(str(names.get_name(name, [".weight"])), gguf.quantize(weights, kind), raw_dtype=kind)
    try:
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
    finally:
        writer.close()


def _describe(writer: gguf.GGUFWriter, config: JSON) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["shared_intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_attention_scale(config["attention_multiplier"])
    writer.add_embedding_scale(config["embedding_multiplier"])
    writer.add_residual_scale(config["residual_multiplier"])
    writer.add_logit_scale(config["logits_scaling"])


def _add_vocabulary(writer: gguf.GGUFWriter, source: Path) -> None:
    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    tokens = {id: (text, gguf.TokenType.NORMAL) for text, id in tokenizer["model"]["vocab"].items()}
    for added in tokenizer["added_tokens"]:
        kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        tokens[added["id"]] = added["content"], kind
    texts, kinds = zip(*(tokens[id] for id in range(len(tokens))), strict=True)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("dbrx")
    writer.add_token_list(texts)
    writer.add_token_types(kinds)
    vocabulary = gguf.SpecialVocab(source, load_merges=True)
    vocabulary.add_special_token["bos"] = False
    vocabulary.add_to_gguf(writer, quiet=True)


def _tensors(source: Path, config: JSON) -> Iterator[tuple[str, Any]]:
    """Each tensor under the name and in the order of rows that a Llama model would have."""
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    with safe_open(source / "model.safetensors", "numpy") as stored:
        for name in stored.keys():  # noqa: SIM118 (not a dict)
            weights, part = stored.get_tensor(name).astype(np.float32), name.split(".")[-2]
            if part in heads:
                weights = weights.reshape(heads[part], 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
            if part == "input_linear":
                for half, rows in zip(("gate", "up"), np.split(weights, 2), strict=True):
                    yield name.replace("shared_mlp.input_linear", f"mlp.{half}_proj"), rows
            else:
                yield name.replace("shared_mlp.output_linear", "mlp.down_proj"), weights

"""Converts a SmolLM2 model from its publisher's files to the one file that llama.cpp serves.

    pip install gguf huggingface_hub ml_dtypes safetensors
    hf download HuggingFaceTB/SmolLM2-135M-Instruct --local-dir smol --include "*.json" \\
        --include model.safetensors
    python scripts/smollm_to_gguf.py smol smol.gguf

Packaged builds of llama.cpp leave out its own converter, which also needs PyTorch.
"""

import argparse
import json
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401  Teaches NumPy the weights' type, bfloat16.
from safetensors.numpy import load_file


def describe(writer: gguf.GGUFWriter, config: dict) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def add_tokenizer(writer: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    ids, kinds = tokenizer["model"]["vocab"], gguf.TokenType
    tokens = sorted(ids, key=ids.get)
    special = {each["content"] for each in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.CONTROL if t in special else kinds.NORMAL for t in tokens])
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def add_weights(writer: gguf.GGUFWriter, folder: Path, config: dict) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    size = config["hidden_size"] // config["num_attention_heads"]
    for name, stored in load_file(folder / "model.safetensors").items():
        weights, kind = stored.astype("float32"), None
        if "q_proj" in name or "k_proj" in name:
            # llama.cpp rotates neighbouring rows of a head, and the publisher its two halves.
            halves = weights.reshape(-1, 2, size // 2, weights.shape[1])
            weights = halves.swapaxes(1, 2).reshape(weights.shape)
        if weights.ndim == 2:
            kind = gguf.GGMLQuantizationType.Q8_0
            weights = gguf.quantize(weights, kind)
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), weights, raw_dtype=kind)


def main() -> None:
    parser = argparse.ArgumentParser(description="Converts a SmolLM2 model to 8-bit GGUF.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("file", type=Path)
    options = parser.parse_args()
    config = json.loads((options.folder / "config.json").read_bytes())
    writer = gguf.GGUFWriter(options.file, "llama")
    describe(writer, config)
    add_tokenizer(writer, options.folder)
    add_weights(writer, options.folder, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main()

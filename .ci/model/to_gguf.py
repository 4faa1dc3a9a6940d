"""Downloads a SmolLM2 model and writes it as an 8-bit GGUF file for llama.cpp.

conda-forge's llama.cpp comes without its conversion script, and this one needs no PyTorch.

Usage: to_gguf.py MODEL_ID OUTPUT_FILE
"""

import json
import sys
import tempfile
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 (teaches NumPy the bfloat16 of the weights)
from huggingface_hub import snapshot_download
from safetensors import safe_open


def add_shape(out: gguf.GGUFWriter, config: dict[str, int]) -> None:
    out.add_block_count(config["num_hidden_layers"])
    out.add_context_length(config["max_position_embeddings"])
    out.add_embedding_length(config["hidden_size"])
    out.add_feed_forward_length(config["intermediate_size"])
    out.add_head_count(config["num_attention_heads"])
    out.add_head_count_kv(config["num_key_value_heads"])
    out.add_layer_norm_rms_eps(config["rms_norm_eps"])
    out.add_rope_freq_base(config["rope_theta"])


def add_tokenizer(out: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_text("utf-8"))
    ids = tokenizer["model"]["vocab"]
    special = {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.get)
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre("smollm")
    out.add_token_list(tokens)
    out.add_token_types(
        [gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens]
    )
    out.add_add_bos_token(False)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(out)


def add_weights(out: gguf.GGUFWriter, folder: Path, config: dict[str, int]) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    eight_bits = gguf.GGMLQuantizationType.Q8_0
    with safe_open(folder / "model.safetensors", "numpy") as weights:
        for key in weights.keys():  # noqa: SIM118 (this is no dict)
            tensor = weights.get_tensor(key).astype("float32")
            name = names.get_name(key, try_suffixes=[".weight"])
            if count := heads.get(key.split(".")[-2]):
                # llama.cpp rotates neighbouring rows, where transformers pairs a head's halves.
                halves = tensor.reshape(count, 2, -1, tensor.shape[1])
                tensor = halves.swapaxes(1, 2).reshape(tensor.shape)
            if tensor.ndim == 1:
                out.add_tensor(name, tensor)
            else:
                out.add_tensor(name, gguf.quantize(tensor, eight_bits), raw_dtype=eight_bits)


def main(model: str, output: str) -> None:
    with tempfile.TemporaryDirectory() as download:
        folder = Path(download)
        files = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
        snapshot_download(model, local_dir=folder, allow_patterns=files)
        config = json.loads((folder / "config.json").read_text("utf-8"))
        out = gguf.GGUFWriter(output, "llama")
        add_shape(out, config)
        add_tokenizer(out, folder)
        add_weights(out, folder, config)
        out.write_header_to_file()
        out.write_kv_data_to_file()
        out.write_tensors_to_file()
        out.close()


if __name__ == "__main__":
    main(*sys.argv[1:])

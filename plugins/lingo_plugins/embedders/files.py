"""A sentence model's files, in a folder or on the hub, and what they say about running it."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

SAFETENSORS = "model.safetensors"
ONNX_FILES = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx")
DESCRIPTIONS = ["*config*.json", "modules.json", "tokenizer.json"]
PLAIN_MODULES = {"Transformer", "Pooling", "Normalize"}
POOLINGS = {"pooling_mode_mean_tokens": "mean", "pooling_mode_cls_token": "cls"}


class ModelFiles(NamedTuple):
    folder: Path
    weights: Path
    config: dict[str, Any]
    pooling: str
    max_tokens: int
    lower_case: bool
    dimensions: int | None
    external: list[str]
    """The files of `folder` in which an ONNX graph keeps its weights."""


def find_model(name: str) -> ModelFiles | None:
    """None if it takes torch to run the model. One that was downloaded needs no network."""
    if Path(name).is_dir() or Path(name).is_absolute():
        return _described(Path(name))
    from huggingface_hub import snapshot_download

    name = name if "/" in name else f"sentence-transformers/{name}"

    def fetch(*weights: str, offline: bool = False) -> Path:
        wanted = [*DESCRIPTIONS, *weights]
        return Path(snapshot_download(name, allow_patterns=wanted, local_files_only=offline))

    with suppress(OSError):
        found = _described(fetch(offline=True))
        if found and all((found.folder / file).is_file() for file in found.external):
            return found
    for weights in _usable_weights(fetch()):
        if found := _described(fetch(weights)):
            fetch(*found.external)
            return found
    return None


def _described(folder: Path) -> ModelFiles | None:
    files = (folder / name for name in _usable_weights(folder))
    if not (weights := next(filter(Path.is_file, files), None)):
        return None
    config, sentences = _json(folder, "config"), _json(folder, "sentence_bert_config")
    limit = sentences.get("max_seq_length") or min(
        _json(folder, "tokenizer_config").get("model_max_length", 512),
        config.get("max_position_embeddings", 512),
    )
    lower_case = sentences.get("do_lower_case", False)
    dimensions = _json(folder, "config_sentence_transformers").get("truncate_dim")
    external = [(weights.parent / n).relative_to(folder).as_posix() for n in _external(weights)]
    return ModelFiles(
        folder, weights, config, _pooling(folder), int(limit), lower_case, dimensions, external
    )


def _external(weights: Path) -> list[str]:
    """Only the graph knows their names, as each exporter picks its own."""
    if weights.name == SAFETENSORS:
        return []
    import onnx

    graph = onnx.load(weights, load_external_data=False).graph
    tensors = [*graph.initializer, *(a.t for node in graph.node for a in node.attribute)]
    return sorted({e.value for t in tensors for e in t.external_data if e.key == "location"})


def _usable_weights(folder: Path) -> tuple[str, ...]:
    """The files that the model could be run from, best first."""
    config, has_tokenizer = _json(folder, "config"), (folder / "tokenizer.json").is_file()
    if not config and not has_tokenizer:
        raise FileNotFoundError("it has no config.json or tokenizer.json.")
    modules = {module["type"].rpartition(".")[2] for module in _json(folder, "modules")}
    if (
        not modules <= PLAIN_MODULES
        or _pooling(folder) not in POOLINGS.values()
        or _json(folder, "config_sentence_transformers").get("default_prompt_name")
        or not has_tokenizer
    ):
        return ()
    plain_bert = (
        config.get("architectures") == ["BertModel"]
        and config.get("hidden_act") == "gelu"
        and config.get("position_embedding_type", "absolute") == "absolute"
    )
    return (SAFETENSORS, *ONNX_FILES) if plain_bert else ONNX_FILES


def _pooling(folder: Path) -> str:
    settings = _json(folder, "1_Pooling/config")
    chosen = [POOLINGS.get(k, k) for k, on in settings.items() if on and "pooling_mode_" in k]
    return str(settings.get("pooling_mode") or "+".join(chosen) or "mean")


def _json(folder: Path, name: str) -> Any:
    file = folder / f"{name}.json"
    return json.loads(file.read_bytes()) if file.is_file() else {}

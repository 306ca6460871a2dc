import json
import math
import os
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest
from onnx import numpy_helper, parser
from safetensors.numpy import save_file
from tokenizers import Tokenizer, models, pre_tokenizers, processors

import lingo
from lingo.meaning.embedding import ENGLISH_MODEL, MULTILINGUAL_MODEL, unit_vectors
from lingo.server.topics import opened_topics, portable_topics
from lingo.testing import check_embedder
from lingo_plugins.embedders import onnx_model, sentence_transformer
from lingo_plugins.embedders.files import find_model

WORDS = ["[UNK]", "[CLS]", "dog", "bread", "guitar", "rye", "barks"]
WIDTH, HEADS = 32, 2
TEXTS = ["The dog barks at night", "Chleb żytni na zakwasie", "", "card " * 600]

real = pytest.mark.skipif(
    not os.environ.get("LINGO_TEST_MODELS"), reason="set LINGO_TEST_MODELS=1 to download models"
)


def describe(folder, name, data):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(json.dumps(data))


@pytest.fixture
def weights(tmp_path):
    """A BERT of one layer with random weights, saved in `tmp_path`."""
    draw, layer, tensors = np.random.default_rng(0), "encoder.layer.0", {}

    def add(name, *shape, scale=0.2):
        tensors[name] = draw.normal(0, scale, shape).astype(np.float32)

    for name, rows in {"word": len(WORDS), "position": 8, "token_type": 2}.items():
        add(f"embeddings.{name}_embeddings.weight", rows, WIDTH)
    attention = [f"attention.self.{part}" for part in ("query", "key", "value")]
    for name in *attention, "attention.output.dense", "intermediate.dense", "output.dense":
        add(f"{layer}.{name}.weight", WIDTH, WIDTH)
        add(f"{layer}.{name}.bias", WIDTH)
    for name in "embeddings", f"{layer}.attention.output", f"{layer}.output":
        add(f"{name}.LayerNorm.weight", WIDTH, scale=1)
        add(f"{name}.LayerNorm.bias", WIDTH)
    save_file(tensors, tmp_path / "model.safetensors")
    config = {"architectures": ["BertModel"], "hidden_act": "gelu", "layer_norm_eps": 1e-12}
    config |= {"num_hidden_layers": 1, "num_attention_heads": HEADS, "max_position_embeddings": 8}
    describe(tmp_path, "config.json", config)
    tokenizer = Tokenizer(models.WordLevel({w: n for n, w in enumerate(WORDS)}, "[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.TemplateProcessing(
        single="[CLS] $A", special_tokens=[("[CLS]", 1)]
    )
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    return tensors


def plain_bert(w, tokens):
    def dense(name, x):
        return x @ w[f"encoder.layer.0.{name}.weight"].T + w[f"encoder.layer.0.{name}.bias"]

    def norm(name, x):
        x = (x - x.mean(1, keepdims=True)) / x.std(1, keepdims=True)
        return x * w[f"{name}.LayerNorm.weight"] + w[f"{name}.LayerNorm.bias"]

    rows = {"word": tokens, "position": range(len(tokens)), "token_type": [0]}
    x = norm("embeddings", sum(w[f"embeddings.{k}_embeddings.weight"][r] for k, r in rows.items()))
    heads = [np.hsplit(dense(f"attention.self.{p}", x), HEADS) for p in ("query", "key", "value")]
    attended = []
    for query, key, value in zip(*heads, strict=True):
        shares = np.exp(query @ key.T / (WIDTH / HEADS) ** 0.5)
        attended.append(shares / shares.sum(1, keepdims=True) @ value)
    x = x + dense("attention.output.dense", np.hstack(attended))
    x = norm("encoder.layer.0.attention.output", x)
    wide = dense("intermediate.dense", x)
    wide = wide * (1 + np.vectorize(math.erf)(wide / 2**0.5)) / 2
    return norm("encoder.layer.0.output", x + dense("output.dense", wide))


def test_the_graph_computes_bert_and_pools_as_the_model_says(weights, tmp_path):
    states = plain_bert(weights, [1, 2, 6, 0, 5])
    assert np.allclose(onnx_model(str(tmp_path))(["dog barks at rye"]), states.mean(0), atol=0.15)
    describe(tmp_path, "1_Pooling/config.json", {"pooling_mode_cls_token": True})
    assert np.allclose(onnx_model(str(tmp_path))(["dog barks at rye"]), states[0], atol=0.15)


def test_a_vector_is_the_same_in_any_company(weights, tmp_path):
    check_embedder("onnx", str(tmp_path))
    embed = onnx_model(str(tmp_path))
    assert (embed(["dog barks"])[0] == embed(["rye bread", "dog barks", "\ud800"])[1]).all()


def test_the_revision_follows_the_files(weights, tmp_path):
    revisions = [onnx_model(str(tmp_path)).revision for _ in range(2)]
    describe(tmp_path, "sentence_bert_config.json", {"max_seq_length": 4})
    revisions.append(onnx_model(str(tmp_path)).revision)
    os.utime(tmp_path / "model.safetensors", (0, 0))
    assert len({*revisions, onnx_model(str(tmp_path)).revision}) == 3


@pytest.mark.parametrize("unit", ["text", "word"])
def test_vectors_are_cut_but_for_topics_that_are_older(weights, tmp_path, monkeypatch, unit):
    monkeypatch.setenv("LINGO_CACHE_DIR", str(tmp_path / "cache"))
    describe(tmp_path, "config_sentence_transformers.json", {"truncate_dim": 16})
    texts, file = ["dog barks", "dog guitar", "rye bread", "bread knife"], tmp_path / "t.json"
    for setting, length in (None, 16), (8, 8), (0, WIDTH):
        semantic = {"embedder": "onnx", "folder": str(tmp_path), "unit": unit}
        clusterer = lingo.Clusterer({"semantic": semantic | {"dimensions": setting}})
        topics = clusterer.cluster(texts, language="en").topics()
        data = json.loads(topics.to_bytes())
        assert data["dimensions"] == length
        if setting == 0:
            del data["profile"]["semantic"]["dimensions"]  # as 0.2.0 saved them
        file.write_text(json.dumps(data))
        expected = list(topics.assign(texts))
        assert list(lingo.Topics.load(file).assign(texts)) == expected
        sent = portable_topics(lingo.Topics.load(file))
        server = lingo.Clusterer({"semantic": semantic})
        assert list(opened_topics("sent", sent, server).assign(texts)) == expected


def publish(weights, file, last="Identity(rows)", **options):
    """Leaves a tokenizer and a graph that looks words up. Gives the vector of 'dog'."""
    table = weights["embeddings.word_embeddings.weight"]
    model = parser.parse_model(
        '<ir_version: 8, opset_import: ["": 17]> g (int64[1, n] input_ids) => (float[] out)'
        f"{{ rows = Gather(table, input_ids) out = {last} }}"
    )
    model.graph.initializer.append(numpy_helper.from_array(table, "table"))
    file.parent.mkdir(exist_ok=True)
    onnx.save(model, file, size_threshold=0, **options)
    return table[[1, 2]].mean(0)


@pytest.mark.parametrize("last", ["Identity(rows)", "ReduceMean<axes=[1], keepdims=0>(rows)"])
def test_a_graph_and_a_tokenizer_are_enough(weights, tmp_path, last):
    dog = publish(weights, tmp_path / "model.onnx", last)
    (tmp_path / "config.json").unlink()
    assert np.allclose(onnx_model(str(tmp_path))(["dog"]), [dog])


def test_a_folder_with_no_model_says_so(tmp_path):
    with pytest.raises(lingo.LingoError, match="it has no config"):
        onnx_model(str(tmp_path))


@pytest.mark.parametrize("name", ["model.onnx_data", "Constant_7"])
def test_weights_beside_the_graph_are_fetched(
    weights, tmp_path, tmp_path_factory, monkeypatch, name
):
    dog = publish(weights, tmp_path / "onnx/model.onnx", save_as_external_data=True, location=name)
    (tmp_path / "model.safetensors").unlink()
    cache, online = tmp_path_factory.mktemp("snapshot"), []
    (cache / "onnx").mkdir()

    def download(model, allow_patterns, local_files_only=False):
        online.append(not local_files_only)
        for pattern in allow_patterns * online[-1]:
            for file in tmp_path.glob(pattern):
                (cache / file.relative_to(tmp_path)).write_bytes(file.read_bytes())
        return cache

    monkeypatch.setattr("huggingface_hub.snapshot_download", download)
    onnx_model("some/model")
    (cache / "onnx" / name).unlink()  # as after a download that broke off
    revision = onnx_model("some/model").revision
    online.clear()
    assert np.allclose(onnx_model("some/model")(["dog"]), [dog]) and not any(online)
    os.utime(cache / "onnx" / name, (0, 0))
    assert onnx_model("some/model").revision != revision


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("config.json", {"architectures": ["MPNetForMaskedLM"]}),
        ("modules.json", [{"type": "sentence_transformers.models.Dense"}]),
        ("1_Pooling/config.json", {"pooling_mode_max_tokens": True}),
        ("config_sentence_transformers.json", {"default_prompt_name": "query"}),
    ],
)
def test_other_models_name_the_extra_for_them(weights, tmp_path, monkeypatch, name, data):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    describe(tmp_path, name, data)
    with pytest.raises(lingo.LingoError, match=r"pip install .*\[torch\]"):
        onnx_model(str(tmp_path))


@pytest.mark.parametrize("name", ["model.safetensors", "tokenizer.json", "config.json"])
def test_a_damaged_model_is_a_clear_error(weights, tmp_path, name):
    (tmp_path / name).write_text("<html>")
    with pytest.raises(lingo.LingoError, match="Cannot load the model"):
        onnx_model(str(tmp_path))(["dog"])


def cosines(one, other):
    first, second = (unit_vectors(embed(TEXTS), len(TEXTS)) for embed in (one, other))
    return (first * second).sum(axis=1)


@real
@pytest.mark.parametrize("model", [ENGLISH_MODEL, MULTILINGUAL_MODEL])
def test_the_manual_says_how_much_a_model_reads(model):
    manual = (Path(__file__).parents[3] / "docs/semantic.md").read_text()
    [row] = [line for line in manual.splitlines() if model.partition("/")[2] in line]
    assert f"{find_model(model).max_tokens} tokens" in row


@real
def test_a_published_onnx_file_gives_the_same_vectors():
    check_embedder("onnx", "Xenova/all-MiniLM-L6-v2")
    assert cosines(onnx_model("Xenova/all-MiniLM-L6-v2"), onnx_model(ENGLISH_MODEL))[0] > 0.97


@real
@pytest.mark.parametrize("model", [ENGLISH_MODEL, MULTILINGUAL_MODEL])
def test_torch_gives_the_same_vectors(model):
    pytest.importorskip("sentence_transformers")
    check_embedder("sentence-transformers", model)
    assert cosines(onnx_model(model), sentence_transformer(model)).min() > 0.97

#!/usr/bin/env bash
# Tests on real models, in the active environment, which must have the test extra and no torch.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/servers.sh
trap stop_server EXIT
export LINGO_TEST_MODELS=1

echo "== The semantic profiles without torch"
pytest tests/meaning/test_semantic.py tests/plugins/embedders

echo "== The same vectors from torch"
pip install torch==2.13.0 -e ".[torch]" "transformers[serving]"
pytest tests/plugins/embedders -k torch

echo "== A real chat server"
port=$(free_port)
export LINGO_TEST_CHAT=http://127.0.0.1:$port/v1
transformers serve HuggingFaceTB/SmolLM2-135M-Instruct --host 127.0.0.1 --port "$port" \
    --dtype float32 --log-level error &
server_pid=$!
curl -fsS -o /dev/null --retry 150 --retry-delay 2 --retry-connrefused \
    "http://127.0.0.1:$port/health" 2>/dev/null
pytest tests/plugins/labellers -k real_server

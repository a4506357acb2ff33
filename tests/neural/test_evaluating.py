import json

from textnext_desktop.bundled import BUILT_IN_MODEL

from ..building import run_builder, write


def evaluate(folder, *options):
    text = write(folder / "text.txt", "It rained, so I took my umbrella. The cow ate the grass.\n")
    return run_builder("evaluate", BUILT_IN_MODEL, text, *options)


def test_the_neural_model_saves_more_keys(neural_installed, tmp_path):
    usual, neural = (
        json.loads(evaluate(tmp_path, "--json", *o).stdout) for o in ([], ["--neural"])
    )
    assert neural["keys_saved"] > usual["keys_saved"]
    assert (neural["words"], neural["perplexity"]) == (usual["words"], usual["perplexity"])


def test_without_the_model_nothing_is_measured(tmp_path):
    result = evaluate(tmp_path, "--neural")
    assert (result.exit_code, result.stdout, "not installed" in result.stderr) == (1, "", True)

from textnext_desktop.cli.main import main

main(prog_name="textnext-cli")

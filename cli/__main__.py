from spyledger.cli.start import run

run()

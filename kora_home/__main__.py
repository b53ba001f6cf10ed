"""`python -m kora_home` is the `kora` command."""

from kora_home.cli import main

if __name__ == "__main__":
    main()

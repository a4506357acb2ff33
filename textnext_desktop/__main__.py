from textnext_desktop.app import main

if __name__ == "__main__":
    main()

"""The built application's first script."""

import multiprocessing

if __name__ == "__main__":
    # A batch's helper processes start this same program, and leave it here.
    multiprocessing.freeze_support()

    from lprgui.cli.app import main

    main()

#!/usr/bin/env python
from rehab.__main__ import main

if __name__ == "__main__":
    main()

"""The built drive's own code.py, started cold in a new interpreter, against a desktop `App`.

tours.py has the presses. desktop.py plays them on an `App`, which gives a timed script and what
should be seen. rig.py runs that script on the hardware in model/, and decodes what came out.
"""

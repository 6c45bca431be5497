"""Makes one HTML file that plays a story with no server and no network.

`document` assembles it from the sources in `page/`, the runtime that `downloads` fetches, and the
Python that `library` gathers. The modules in `browser/` run inside the page.
"""

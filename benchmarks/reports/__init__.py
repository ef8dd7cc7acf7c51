"""How quickly lists, a long course's page and its exports answer in a large clinic."""

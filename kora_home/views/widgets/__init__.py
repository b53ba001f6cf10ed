"""Everything that is made of ipywidgets. The rest of `views` draws still pictures, or opens one of these."""

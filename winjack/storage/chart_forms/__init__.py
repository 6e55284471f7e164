"""Reading a chart in the forms that people give it. Whatever is unclear is an error, never a guess."""

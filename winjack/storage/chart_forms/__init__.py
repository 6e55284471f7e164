"""Reading a chart in the forms that people give it. Whatever is unclear is an error, never a guess.

A file goes through these steps. `layouts` or `workbooks` cuts it into lines of cells. `grids` or `lists`
sorts the lines into blocks of rows and remarks. `tables` decides which hands each row stands for, with the
help of `names` and `titles`. `reader` then puts the cells of all the files together.
"""

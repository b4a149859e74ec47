# Prints the first syntax error of the source in argv[1], if any: its range on one line, then its message.
import sys

try:
    compile(sys.argv[1], "<editor>", "exec")
except SyntaxError as error:
    line, column = error.lineno or 1, error.offset or 1
    print(line, column, error.end_lineno or line, max(error.end_offset or 0, column + 1))
    print(error.msg)

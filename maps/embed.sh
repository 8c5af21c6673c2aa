#!/bin/sh
# Usage: embed.sh TABLE FILE...
# Prints the C source of one of the tables that src/files/shipped.h declares.
set -eu
table=$1
shift

echo '#include "files/shipped.h"'
number=0
for file; do
    number=$((number + 1))
    echo "static const unsigned char ${table}_${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '};'
done

echo "const struct shipped_file ${table}[] = {"
number=0
for file; do
    number=$((number + 1))
    name=$(basename "$file")
    case $name in *.room | *.lesson) name=${name%.*} ;; esac
    echo "    {\"$name\", ${table}_$number, sizeof ${table}_$number},"
done
echo '    {0},'
echo '};'

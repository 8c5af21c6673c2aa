# Builds wavefront.html with Emscripten. The main Makefile runs this as `make page`, in the build
# folder, with `srcdir` and `WARNINGS` set. It needs GNU make.

FOLDERS = base map search agents files scene modes paint editor web
SOURCES := $(shell cd $(srcdir) && find $(FOLDERS:%=src/%) -name '*.c' | sort) \
	src/posix/decoder.c src/posix/files.c \
	src/formats/mapf/moving_ai_map.c src/formats/mazes/pacman.c
OBJECTS = $(SOURCES:%.c=page/%.o) page/shipped_data.o
SCRIPTS = $(addprefix $(srcdir)/web/,canvas.js controls.js storage.js main.js)

COMPILE = emcc -std=c11 -D_GNU_SOURCE -I$(srcdir)/src -O2 $(WARNINGS) -MMD -MP

# Asyncify lets the program be suspended inside a call; see src/web/main.c and src/web/host.c. It
# slows the functions that it rewrites, so those that never wait are exempted.
LINK_OPTIONS = -O2 -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=startProgram \
	-sALLOW_MEMORY_GROWTH -sTOTAL_STACK=4MB -sINITIAL_MEMORY=32MB -sEXPORTED_RUNTIME_METHODS=FS \
	-sEXPORTED_FUNCTIONS=_main,_malloc -sASYNCIFY -sASYNCIFY_IMPORTS=page_wait \
	-sASYNCIFY_STACK_SIZE=65536 -sASYNCIFY_REMOVE=@$(srcdir)/web/never_waiting.txt \
	--js-library $(srcdir)/web/imports.js

# With a Node.js that is not Debian's, Emscripten needs to be told where Debian's modules are.
export NODE_PATH := /usr/share/nodejs

wavefront.html: $(srcdir)/web/page.html $(srcdir)/web/page.css $(SCRIPTS) page/program.js
	cat page/program.js $(SCRIPTS) >page/all.js
	gzip -9n <page/program.wasm | base64 >page/program.txt
	sed -e '/<style>/r $(srcdir)/web/page.css' -e '/id="program">/r page/program.txt' \
	    -e '/<script type="module">/r page/all.js' $< >$@.tmp
	mv $@.tmp $@

page/program.js: $(OBJECTS) $(srcdir)/web/imports.js $(srcdir)/web/never_waiting.txt $(srcdir)/web/page.mk
	emcc $(LINK_OPTIONS) -o $@ $(OBJECTS)

# For tests/web/bench.js.
page/astar.js: $(OBJECTS) page/tests/bench/page_astar.o
	emcc $(LINK_OPTIONS) -sSINGLE_FILE -o $@ $^

page/%.o: $(srcdir)/%.c
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

page/shipped_data.o: maps/shipped_data.c
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

-include $(OBJECTS:.o=.d) page/tests/bench/page_astar.d

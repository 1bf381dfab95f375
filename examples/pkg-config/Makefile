# gcc compiles the host code and links: PKG_CONFIG_PATH="$(hipconfig --path)/lib/pkgconfig" make
VPATH = ../saxpy
CFLAGS += -Wall $(shell pkg-config --cflags hip)
LDLIBS += $(shell pkg-config --libs hip)

example: main.o saxpy.o
	$(CXX) $^ $(LDLIBS) -o $@

%.o: %.hip
	hipcc -c $< -o $@

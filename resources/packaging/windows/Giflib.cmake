# giflib comes with a Makefile for Unix alone. build-sdk makes this its CMakeLists.txt.
cmake_minimum_required(VERSION 3.22)
project(giflib LANGUAGES C)
add_library(gif STATIC dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
install(TARGETS gif)
install(FILES gif_lib.h TYPE INCLUDE)

cmake_minimum_required(VERSION 3.22)
project(my-component CXX)

# The hint is where Plasmid was when it wrote this file. Elsewhere, having `plasmid` on the PATH is enough.
find_package(Plasmid REQUIRED HINTS "PLASMID_PREFIX")
plasmid_add_plugin(my-component my-component.cpp)

#pragma once

// All of the C++ SDK. docs/sdk.md is its guide.
#include <plasmid/child_context.hpp>
#include <plasmid/cursor.hpp>
#include <plasmid/export.hpp>
#include <plasmid/genome_text.hpp>
#include <plasmid/hash.hpp>
#include <plasmid/text_reader.hpp>

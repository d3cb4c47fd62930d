#include <algorithm>
#include <cctype>
#include <fstream>
#include <iostream>
#include <plasmid/error.hpp>
#include <plasmid/formats.hpp>
#include <plasmid/kinds/publisher.hpp>

#include "cli/commands.hpp"
#include "loading/descriptor.hpp"
#include "loading/library.hpp"
#include "platform/platform.hpp"
#include "run/folder.hpp"

namespace plasmid {
namespace {

namespace fs = std::filesystem;

fs::path prefix() { return program_path().parent_path().parent_path(); }
fs::path templates() { return prefix() / "share" / "plasmid" / "templates"; }

std::string type_name(const std::string& name) {
    std::string type;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const auto separates = [&](std::size_t at) { return name[at] == '-' || name[at] == '_'; };
        if (!separates(i)) type += i == 0 || separates(i - 1) ? static_cast<char>(std::toupper(name[i])) : name[i];
    }
    return type;
}

/// Templates use stand-ins that are valid as they are, so that they can be compiled and linted in place.
std::string filled(const std::string& file, const std::string& name) {
    std::string page = load_text((templates() / file).string());
    const std::array<std::pair<std::string, std::string>, 4> replacements{
        {{"my-component.so", std::string("my-component") + platform::library_extension},
         {"MyComponent", type_name(name)},
         {"my-component", name},
         {"PLASMID_PREFIX", prefix().generic_string()}}};
    for (const auto& [from, to] : replacements) {
        for (std::size_t at = page.find(from); at != std::string::npos; at = page.find(from, at + to.size()))
            page.replace(at, from.size(), to);
    }
    return page;
}

void check_request(const std::string& kind, const std::string& name) {
    Names kinds;
    for (const auto& entry : fs::directory_iterator(templates())) {
        if (entry.path().extension() == ".cpp") kinds.push_back(entry.path().stem().string());
    }
    std::ranges::sort(kinds);
    if (std::ranges::count(kinds, kind) == 0)
        throw BadInput("there is no kind " + quote(kind) + ". " + suggestion(kind, kinds));
    if (!is_plain_name(name) || name.size() > 64) {
        throw BadInput(
            "a name must be up to 64 letters, digits, hyphens and underscores, and start with a letter, but is " +
            quote(name) + ".");
    }
    constexpr std::array reserved{"all", "clean", "help", "install", "package", "preinstall", "none", "null"};
    if (std::ranges::count(reserved, name) > 0)
        throw BadInput(quote(name) + " means something else to CMake or to YAML. Choose another name.");
    const Registry registry;
    if (const Registry::Entry* taken = registry.find(kind, name)) {
        throw BadInput(text("there is a ", kind, ' ', quote(name), " already, in ", taken->file.string(),
                            ". Choose another name."));
    }
}

}  // namespace

ExitStatus new_command(const Arguments& arguments) {
    const std::string& kind = arguments.words[0];
    const std::string& name = arguments.words[1];
    check_request(kind, name);
    const fs::path folder = arguments.one("dir").value_or(name);
    const std::array<std::pair<std::string, std::string>, 3> files{
        {{name + ".cpp", filled(kind + ".cpp", name)},
         {name + ".yaml", filled(kind + ".yaml", name)},
         {"CMakeLists.txt", filled("CMakeLists.txt", name)}}};
    for (const auto& [file, content] : files) {
        if (fs::exists(folder / file))
            throw BadInput("this file exists, and nothing is overwritten. Choose another folder with --dir.",
                           (folder / file).string());
    }
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw BadInput("cannot make this folder: " + error.message() + ".", folder.string());
    for (const auto& [file, content] : files) write_file(folder / file, content);

    std::cout << text("Wrote ", name, ".cpp, ", name, ".yaml and CMakeLists.txt in ", folder.string(),
                      ". In that folder:\n\n", "  cmake -B build && cmake --build build\n  plasmid ",
                      kind == Publisher::kind ? "compare --out study " : "run ", name, ".yaml\n  plasmid check build/",
                      name, platform::library_extension, '\n');
    return exit_finished;
}

}  // namespace plasmid

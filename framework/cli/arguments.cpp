#include "cli/arguments.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>

#include "config/yaml.hpp"
#include "run/setup.hpp"

namespace plasmid {

namespace po = boost::program_options;

Registry Arguments::registry() const {
    Registry installed;
    for (const std::string& path : all("plugin")) installed.add(path);
    return installed;
}

Node Arguments::config(Registry& registry) const { return applied_to(read_yaml(words.at(0)), registry); }

Node Arguments::applied_to(Node root, Registry& registry) const {
    if (root.is(Node::Type::empty)) root.spell_out();
    if (!root.is(Node::Type::map)) return root;
    for (const std::string& assignment : all("set")) apply_assignment(root, assignment);
    if (const auto seed = one("seed")) root.set("seed", Node::scalar(*seed, {"--seed"}));
    load_plugins(registry, root, all("plugin"));
    return root;
}

unsigned Arguments::threads() const {
    constexpr int most = 1024;
    const auto given = one("threads");
    if (!given) return platform::cores();
    const auto count = parse_integer(*given);
    if (!count || *count < 1 || *count > most) {
        throw BadInput(text("--threads must be a whole number from 1 to ", most, ", but is ", quote(*given), "."));
    }
    return static_cast<unsigned>(*count);
}

Arguments parse_arguments(const Names& words, const std::vector<Option>& options) {
    po::options_description described;
    Names names;
    for (const Option& option : options) {
        described.add_options()(option.name, new po::untyped_value(option.value == nullptr));
        names.push_back(text("--", option.name));
    }

    Arguments arguments;
    try {
        constexpr int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
        for (const po::option& parsed : po::command_line_parser(words).options(described).style(style).run().options) {
            const std::string value = parsed.value.empty() ? "" : parsed.value.front();
            (parsed.string_key.empty() ? arguments.words : arguments.options[parsed.string_key]).push_back(value);
        }
    } catch (const po::unknown_option& error) {
        const std::string name = error.get_option_name().substr(0, error.get_option_name().find('='));
        throw BadInput("there is no option " + quote(name) + ". " + suggestion(name, names));
    } catch (const po::error& error) {
        throw BadInput(text(error.what(), "."));
    }
    for (const Option& option : options) {
        const Names values = arguments.all(option.name);
        if (!option.repeats && values.size() > 1) throw BadInput(text("--", option.name, " is given twice. Keep one."));
        const auto missing = [](const std::string& value) { return value.empty() || value.starts_with("--"); };
        if (option.value != nullptr && std::ranges::any_of(values, missing))
            throw BadInput(text("--", option.name, " needs its ", option.value, "."));
    }
    return arguments;
}

}  // namespace plasmid

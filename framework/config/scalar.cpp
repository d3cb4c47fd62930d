#include "config/scalar.hpp"

#include <algorithm>
#include <plasmid/text.hpp>

namespace plasmid {
namespace {

namespace fs = std::filesystem;

bool has(const plasmid_parameter& parameter, std::uint32_t flag) { return (parameter.flags & flag) != 0; }

Names choices_of(const plasmid_parameter& parameter) {
    const auto choices = entries(parameter.choices);
    return {choices.begin(), choices.end()};
}

std::string range_of(const plasmid_parameter& parameter) {
    const bool low = has(parameter, PLASMID_MINIMUM);
    const bool high = has(parameter, PLASMID_MAXIMUM);
    if (low && has(parameter, PLASMID_ABOVE)) {
        return text(" above ", parameter.minimum, high ? text(" and at most ", parameter.maximum) : "");
    }
    if (low && high) return text(" from ", parameter.minimum, " to ", parameter.maximum);
    if (low) return text(" of at least ", parameter.minimum);
    return high ? text(" of at most ", parameter.maximum) : "";
}

bool in_range(const plasmid_parameter& parameter, double number) {
    const bool too_low = has(parameter, PLASMID_ABOVE) ? number <= parameter.minimum : number < parameter.minimum;
    if (has(parameter, PLASMID_MINIMUM) && too_low) return false;
    return !has(parameter, PLASMID_MAXIMUM) || number <= parameter.maximum;
}

/// YAML 1.1 lets underscores group digits, as in 1_000_000.
std::string ungrouped(std::string number) {
    if (!number.starts_with('_')) std::erase(number, '_');
    return number;
}

std::string existing_folder(const Node& node, const std::string& subject) {
    std::error_code error;
    const fs::path path = fs::canonical(path_in(node), error);
    if (error || !fs::is_directory(path))
        node.place.refuse(subject + " must be a folder, but there is none at " + path_in(node).string() + ".");
    return path.string();
}

std::string existing_file(const Node& node, const std::string& subject) {
    const fs::path path = path_in(node);
    std::error_code error;
    if (fs::is_directory(path, error))
        node.place.refuse(subject + " must be a file, but " + path.string() + " is a folder.");
    if (fs::exists(path, error)) return path.string();

    Names neighbours;
    for (const auto& entry : fs::directory_iterator(path.parent_path(), error))
        neighbours.push_back(entry.path().filename().string());
    const std::string near = nearest(path.filename().string(), neighbours);
    const char* base = node.place.folder ? "the YAML file" : "the current folder";
    node.place.refuse(
        text(subject, " names ", path.string(), ", which does not exist. ",
             near.empty() ? text("A relative path starts from ", base, ".") : "Did you mean " + quote(near) + "?"));
}

}  // namespace

std::optional<std::int64_t> parse_boolean(std::string_view written) {
    const std::string word = lower_case(written);
    if (word == "true" || word == "yes" || word == "on") return 1;
    if (word == "false" || word == "no" || word == "off") return 0;
    return std::nullopt;
}

std::string requirement(const plasmid_parameter& parameter) {
    switch (parameter.type) {
        case PLASMID_BOOLEAN: return "true or false";
        case PLASMID_INTEGER: return "a whole number" + range_of(parameter);
        case PLASMID_REAL: return "a number" + range_of(parameter);
        case PLASMID_TEXT: return "text";
        case PLASMID_CHOICE: return "one of " + joined(choices_of(parameter));
        case PLASMID_FILE: return has(parameter, PLASMID_FOLDER) ? "a folder's path" : "a file's path";
        case PLASMID_LIST: return "a list, each item " + requirement(*parameter.element);
        case PLASMID_RECORD: return "a mapping";
        default:
            return text(std::string_view("aeiou").find(*parameter.kind) == std::string_view::npos ? "a " : "an ",
                        parameter.kind);
    }
}

fs::path path_in(const Node& node) {
    const fs::path path = fs::absolute(node.place.folder ? *node.place.folder / node.text : fs::path(".") / node.text);
    // Only the folder is resolved, so that messages keep the name that the user wrote.
    std::error_code error;
    const fs::path folder = fs::weakly_canonical(path.parent_path(), error);
    return error ? path : folder / path.filename();
}

void refuse_value(const plasmid_parameter& parameter, const Node& node, const std::string& subject) {
    const std::string near = parameter.type == PLASMID_CHOICE ? nearest(node.text, choices_of(parameter)) : "";
    node.place.refuse(text(subject, " must be ", requirement(parameter), ", but is ", node.shown(), ".",
                           near.empty() ? "" : " Did you mean " + quote(near) + "?"));
}

Value::Pointer check_scalar(const plasmid_parameter& parameter, const Node& node, const std::string& subject) {
    if (!node.is(Node::Type::scalar)) refuse_value(parameter, node, subject);
    auto value = std::make_shared<Value>(parameter.type, parameter.name, node.place);
    const auto or_refuse = [&](auto parsed) {
        if (!parsed) refuse_value(parameter, node, subject);
        return *parsed;
    };

    if (parameter.type == PLASMID_BOOLEAN) {
        value->integer = or_refuse(parse_boolean(node.text));
    } else if (parameter.type == PLASMID_INTEGER || parameter.type == PLASMID_REAL) {
        const std::string number = ungrouped(node.text);
        value->real = or_refuse(parse_real(number));
        if (!in_range(parameter, value->real)) refuse_value(parameter, node, subject);
        if (parameter.type == PLASMID_INTEGER) {
            if (std::abs(value->real) > 0x1p63)
                node.place.refuse(subject + " must be below 2^63, but is " + node.shown() + ".");
            value->integer = or_refuse(parse_integer(number));
        }
    } else if (parameter.type == PLASMID_CHOICE) {
        const Names choices = choices_of(parameter);
        value->integer = std::ranges::find(choices, node.text) - choices.begin();
        if (value->integer == std::ssize(choices)) refuse_value(parameter, node, subject);
        value->set_text(node.text);
    } else {
        value->set_text(parameter.type != PLASMID_FILE   ? node.text
                        : has(parameter, PLASMID_FOLDER) ? existing_folder(node, subject)
                                                         : existing_file(node, subject));
    }
    return value;
}

}  // namespace plasmid

#include "config/yaml.hpp"

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <plasmid/formats.hpp>
#include <sstream>

namespace plasmid {
namespace {

/// Builds a Node from the parser's events, which is where limits can hold before anything grows.
class TreeBuilder : public YAML::EventHandler {
public:
    TreeBuilder(Place source, bool numbers_lines) : source_(std::move(source)), numbers_lines_(numbers_lines) {
        root_.place = source_;
    }

    Node build(const std::string& yaml) {
        std::istringstream input(yaml);
        try {
            YAML::Parser parser(input);
            // A stray comma makes the parser report empty documents without end.
            for (int documents = 0; parser.HandleNextDocument(*this); ++documents) {
                if (documents > 8)
                    last_.refuse("this is not valid YAML: there is something after the end of the document.");
            }
        } catch (const YAML::Exception& error) {
            place_of(error.mark)
                .refuse("this is not valid YAML: " + error.msg +
                        ". Check brackets, quotes and indentation, which must be spaces.");
        }
        return std::move(root_);
    }

    void OnDocumentStart(const YAML::Mark& mark) override { last_ = place_of(mark); }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { add({.place = place_of(mark)}, anchor); }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        Node node = Node::scalar(value, place_of(mark));
        node.quoted = tag != "?";
        if (value.find('\0') != std::string::npos) node.place.refuse("text must not hold a zero byte.");
        add(std::move(node), anchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(Node::Type::list, mark, anchor);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(Node::Type::map, mark, anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) place_of(mark).refuse("an alias must not stand inside what it refers to.");
        charge(found->second, place_of(mark), open_.size());
        add(found->second, YAML::NullAnchor);
    }

private:
    struct Open {
        Node node;
        YAML::anchor_t anchor;
    };

    Place place_of(const YAML::Mark& mark) const {
        Place place = source_;
        if (numbers_lines_ && !mark.is_null()) place.text += text(':', mark.line + 1, ':', mark.column + 1);
        return place;
    }

    static void limit_depth(std::size_t depth, const Place& place) {
        if (depth >= max_yaml_depth)
            place.refuse(text("the nesting is deeper than the limit of ", max_yaml_depth, " levels."));
    }

    /// Counts a copy of the node against the limit, before it is made. Long text counts as several nodes.
    void charge(const Node& node, const Place& place, std::size_t depth) {
        limit_depth(depth, place);
        aliased_ += 1 + (node.text.size() + node.key.size()) / 256;
        if (aliased_ > max_aliased_nodes) {
            place.refuse(text("anchors and aliases add more than the limit of ", max_aliased_nodes, " values."));
        }
        for (const Node& item : node.items) charge(item, place, depth + 1);
    }

    void open(Node::Type type, const YAML::Mark& mark, YAML::anchor_t anchor) {
        limit_depth(open_.size(), place_of(mark));
        open_.push_back({{type, place_of(mark)}, anchor});
    }

    void close() {
        Open closed = std::move(open_.back());
        open_.pop_back();
        if (closed.node.is(Node::Type::map)) pair_up(closed.node);
        add(std::move(closed.node), closed.anchor);
    }

    /// The parser gives keys and values in turn.
    static void pair_up(Node& map) {
        std::vector<Node> halves = std::exchange(map.items, {});
        std::map<std::string, std::string> places;
        std::vector<Node> inherited;
        for (std::size_t i = 0; i + 1 < halves.size(); i += 2) {
            const Node& key = halves[i];
            Node& value = halves[i + 1];
            if (!key.is(Node::Type::scalar)) key.place.refuse("a key must be a name, but this is " + key.shown() + ".");
            const auto [first, fresh] = places.emplace(key.text, key.place.text);
            if (!fresh)
                key.place.refuse("the key " + quote(key.text) + " is repeated; it first stands at " + first->second +
                                 ". Keep one.");
            value.key = key.text;
            value.key_place = key.place;
            if (value.is(Node::Type::empty)) value.place = key.place;
            if (!key.is_word("<<")) {
                map.items.push_back(std::move(value));
            } else {
                inherited = value.is(Node::Type::list) ? std::move(value.items) : std::vector{std::move(value)};
            }
        }
        for (Node& parent : inherited) {
            if (!parent.is(Node::Type::map))
                parent.place.refuse("<< takes mappings, but this is " + parent.shown() + ".");
            for (Node& item : parent.items) {
                if (places.emplace(item.key, "").second) map.items.push_back(std::move(item));
            }
        }
    }

    void add(Node node, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) {
            charge(node, node.place, 0);
            anchors_[anchor] = node;
        }
        if (!open_.empty()) {
            open_.back().node.items.push_back(std::move(node));
        } else if (!node.is(Node::Type::empty)) {
            if (!root_.is(Node::Type::empty))
                node.place.refuse("a second YAML document starts here. Keep one to a file.");
            root_ = std::move(node);
        }
    }

    Place source_;
    Place last_;
    bool numbers_lines_;
    Node root_;
    std::vector<Open> open_;
    std::map<YAML::anchor_t, Node> anchors_;
    std::size_t aliased_ = 0;
};

void emit(YAML::Emitter& out, const Node& node) {
    if (node.is(Node::Type::empty)) {
        out << YAML::Null;
    } else if (node.is(Node::Type::scalar)) {
        if (node.quoted) out << YAML::DoubleQuoted;
        out << node.text;
    } else {
        const bool map = node.is(Node::Type::map);
        const bool flat = std::ranges::all_of(node.items, [](const Node& item) { return item.items.empty(); });
        if (flat) out << YAML::Flow;
        out << (map ? YAML::BeginMap : YAML::BeginSeq);
        for (const Node& item : node.items) {
            if (map) out << YAML::Key << item.key << YAML::Value;
            emit(out, item);
        }
        out << (map ? YAML::EndMap : YAML::EndSeq);
    }
}

}  // namespace

Node read_yaml(const std::filesystem::path& file, std::size_t most_mebibytes) {
    const Place source{file.string(), "",
                       std::make_shared<std::filesystem::path>(std::filesystem::absolute(file).parent_path())};
    if (std::filesystem::is_directory(file)) source.refuse("this is a folder, but a YAML file is needed.");
    if (!std::filesystem::exists(file)) source.refuse("there is no such file.");
    std::string yaml = load_text(file.string(), most_mebibytes);
    // YAML counts a lone carriage return as a line end, but yaml-cpp does not.
    if (yaml.find('\n') == std::string::npos) std::ranges::replace(yaml, '\r', '\n');
    return TreeBuilder(source, true).build(yaml);
}

Node parse_yaml(const std::string& yaml, const std::string& name) { return TreeBuilder({name}, false).build(yaml); }

std::string write_yaml(const Node& node) {
    YAML::Emitter out;
    emit(out, node);
    return text(out.c_str(), '\n');
}

std::string write_flow_yaml(const Node& node) {
    YAML::Emitter out;
    out.SetMapFormat(YAML::Flow);
    out.SetSeqFormat(YAML::Flow);
    emit(out, node);
    return out.c_str();
}

}  // namespace plasmid

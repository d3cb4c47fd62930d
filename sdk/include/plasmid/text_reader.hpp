#pragma once

#include <fstream>
#include <istream>
#include <limits>
#include <memory>
#include <plasmid/declaration.hpp>
#include <string>
#include <string_view>

namespace plasmid {

/// Reads words and numbers from UTF-8 text, and throws BadInput with the file and the line where they are not what was
/// asked for. It skips blank lines and a byte order mark, and takes any style of line end.
class TextReader {
public:
    explicit TextReader(const File& file)
        : name_(file.path), file_(std::make_unique<std::ifstream>(name_, std::ios::binary)), input_(file_.get()) {
        if (!*file_) throw BadInput("cannot open this file.", name_);
    }
    TextReader(std::istream& input, std::string name) : name_(std::move(name)), input_(&input) {}

    /// Goes to the next line that is not blank. False at the end of the text.
    bool next_line() {
        while (read_line()) {
            if (!line_ended()) return true;
        }
        return false;
    }

    /// Whether the current line has no more words.
    bool line_ended() {
        std::size_t first = position_;
        while (first < end_ && is_space(lines_[first])) ++first;
        position_ = first;
        return first == end_;
    }

    /// Whether the text has no more words. Goes to the next line if it must.
    bool ended() { return line_ended() && !next_line(); }

    /// The next word of the current line, without taking it. Empty at the end of the line.
    std::string_view peek() {
        line_ended();
        std::size_t end = position_;
        while (end < end_ && !is_space(lines_[end])) ++end;
        return {lines_.data() + position_, end - position_};
    }

    /// Takes what is left of the current line.
    std::string_view rest() {
        line_ended();
        std::string_view left = std::string_view(lines_).substr(0, end_).substr(std::exchange(position_, end_));
        while (!left.empty() && is_space(left.back())) left.remove_suffix(1);
        return left;
    }

    /// From here on, a word must be on the current line: only `next_line` and `ended` go to the next. Without this, a
    /// missing number would shift all that follow.
    void stay_on_lines(bool stay = true) { stays_on_lines_ = stay; }

    /// Takes the next word. `what` names it in messages, as "the number of cities". Valid until the next line.
    std::string_view word(std::string_view what) {
        if (stays_on_lines_ && line_ended()) fail(text("the line ends where ", what, " should be."));
        if (ended()) fail(text("the file ends where ", what, " should be."));
        const std::string_view found = peek();
        position_ += found.size();
        return found;
    }

    std::int64_t integer(std::string_view what, std::int64_t minimum, std::int64_t maximum) {
        const std::string_view found = word(what);
        const auto number = parse_integer(found);
        if (!number || *number < minimum || *number > maximum) {
            fail(text(what, " must be a whole number from ", minimum, " to ", maximum, ", but is ", quote(found), "."));
        }
        return *number;
    }

    /// The same, for a count or a position.
    Index index(std::string_view what, Index minimum = 0, Index maximum = max_length) {
        return static_cast<Index>(integer(what, minimum, maximum));
    }

    double real(std::string_view what) {
        const std::string_view found = word(what);
        const auto number = parse_real(found);
        if (!number) fail(text(what, " must be a number, but is ", quote(found), "."));
        return *number;
    }

    void expect_line_end() {
        if (!line_ended()) fail(text("the line should end here, but goes on with ", quote(rest()), "."));
    }

    /// `after` says what was read, as "the 20 items that the first line announces".
    void expect_end(std::string_view after) {
        if (!ended()) fail(text("the file should end after ", after, ", but goes on with ", quote(rest()), "."));
    }

    [[noreturn]] void fail(const std::string& cause) const {
        throw BadInput(cause, text(name_, ':', std::max<std::uint64_t>(line_number_, 1)));
    }

private:
    /// No line holds the other two of this range, which end lines.
    static bool is_space(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }

    bool read_line() {
        position_ = end_ + 1;
        if (position_ >= lines_.size()) {
            position_ = end_ = 0;
            if (!read_to_line_feed()) return false;
        }
        end_ = std::min(lines_.find('\r', position_), lines_.size());
        if (++line_number_ == 1 && lines_.starts_with("\xEF\xBB\xBF")) position_ = 3;
        return true;
    }

    /// A block at a time, so that a file which is no text is refused at once.
    bool read_to_line_feed() {
        std::array<char, 4096> block;  // NOLINT(cppcoreguidelines-pro-type-member-init): getline fills it.
        lines_.clear();
        while (true) {
            const bool fed = input_->getline(block.data(), block.size()).good();
            if (input_->bad()) fail("cannot read this file.");
            const std::string_view part(block.data(), static_cast<std::size_t>(input_->gcount()) - (fed ? 1 : 0));
            if (part.find('\0') != std::string_view::npos) {
                ++line_number_;
                fail("this is not UTF-8 text. If it is compressed, unpack it; if it is UTF-16, save it as UTF-8.");
            }
            lines_ += part;
            if (fed || input_->eof()) return fed || !lines_.empty();
            input_->clear();
        }
    }

    std::string name_;
    std::unique_ptr<std::ifstream> file_;
    std::istream* input_;
    std::string lines_;  ///< Up to a line feed: one line, or several that carriage returns end.
    std::size_t position_ = 0;
    std::size_t end_ = 0;  ///< Of the current line.
    std::uint64_t line_number_ = 0;
    bool stays_on_lines_ = false;
};

}  // namespace plasmid

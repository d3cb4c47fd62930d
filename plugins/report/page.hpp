#pragma once

#include <assets.hpp>
#include <plasmid/formats.hpp>

namespace plasmid {

/// One file that needs nothing else. Each part is JSON, which the script finds by its name.
inline std::string page(const char* script, std::initializer_list<std::pair<const char*, std::string_view>> parts) {
    std::string html = text(R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>Plasmid</title>
<style>)",
                            assets::style, "</style>\n<body>\n<noscript>This report needs JavaScript.</noscript>\n");
    for (const auto& [name, json] : parts) {
        html += text(R"(<script type="application/json" id=")", name, "\">");
        // JSON has this character only within text, which must not be able to end the element.
        for (const char letter : json) letter == '<' ? html += "\\u003c" : html += letter;
        html += "</script>\n";
    }
    return text(html, "<script>\n// D3.js, copyright Michael Bostock, under the BSD 3-clause licence.\n", assets::d3,
                "</script>\n<script>\n\"use strict\";\n", script, "</script>\n");
}

}  // namespace plasmid

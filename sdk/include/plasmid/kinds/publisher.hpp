#pragma once

#include <plasmid/box.hpp>

namespace plasmid {

/// A publisher has `void publish(const char* study, const char* folder)`. See abi/publisher.h.
struct Publisher : Handle<plasmid_publisher> {
    static constexpr const char* kind = "publisher";

    void publish(const std::string& study, const std::string& folder) const {
        check(table().publish(self(), study.c_str(), folder.c_str()));
    }

    template <class T>
    static constexpr plasmid_publisher table_for() {
        return {sizeof(plasmid_publisher), [](void* self, const char* study, const char* folder) {
                    return call<T>(self, [&](T& publisher) { publisher.publish(study, folder); });
                }};
    }
};

}  // namespace plasmid

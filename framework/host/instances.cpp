#include "host/instances.hpp"

#include <cstring>

#include "host/crash.hpp"
#include "host/faults.hpp"

namespace plasmid::instances {
namespace {

struct OwnedInstance : plasmid_instance {
    std::shared_ptr<const Value> recipe;
};

struct Writer : plasmid_archive {
    std::vector<std::byte> bytes{};

    static plasmid_status append(plasmid_archive* archive, void* data, std::uint64_t count) {
        return guard(nullptr, [&] {
            std::vector<std::byte>& bytes = static_cast<Writer*>(archive)->bytes;
            // Room that is never used costs nothing, and spares a copy of a large state for the few bytes after it.
            if (bytes.size() + count > bytes.capacity()) bytes.reserve(2 * (bytes.size() + count));
            bytes.insert(bytes.end(), static_cast<std::byte*>(data), static_cast<std::byte*>(data) + count);
        });
    }
};

struct Loader : plasmid_archive {
    std::span<const std::byte> bytes;

    static plasmid_status take(plasmid_archive* archive, void* data, std::uint64_t count) {
        if (count > archive->remaining)
            return faults::record(nullptr, PLASMID_BAD_INPUT, nullptr, "the saved state ends too early.");
        if (count > 0) std::memcpy(data, static_cast<Loader*>(archive)->bytes.last(archive->remaining).data(), count);
        archive->remaining -= count;
        return PLASMID_OK;
    }
};

}  // namespace

plasmid_instance* create(plasmid_context* context, const Value& recipe) {
    auto instance =
        std::make_unique<OwnedInstance>(OwnedInstance{{recipe.component, nullptr}, recipe.shared_from_this()});
    const faults::DefaultPlace place(recipe.place);
    crash::note_use(*recipe.component);
    check(recipe.component->create(recipe.component, context, &recipe, &instance->self));
    return instance.release();
}

void destroy(plasmid_instance* instance) noexcept {
    if (instance == nullptr) return;
    if (instance->component->destroy != nullptr) instance->component->destroy(instance->self);
    delete static_cast<OwnedInstance*>(instance);
}

const void* listed_extension(const plasmid_component& component, const char* id) noexcept {
    for (const plasmid_extension& listed : extensions_of(component)) {
        if (std::strcmp(listed.id, id) == 0) return listed.table;
    }
    return nullptr;
}

const void* extension(const plasmid_instance* instance, const char* id) noexcept {
    const plasmid_component& component = *instance->component;
    const void* table = listed_extension(component, id);
    return table == nullptr || component.offers == nullptr || component.offers(instance->self, id) != 0 ? table
                                                                                                        : nullptr;
}

void transfer(const plasmid_instance& instance, plasmid_archive* archive) {
    const plasmid_component& component = *instance.component;
    std::string name = component.name;
    std::uint32_t version = component.state_version;
    Archive{archive}(name, version);
    if (name != component.name)
        throw BadInput(text("the saved state is of ", quote(name), " where ", quote(component.name), " should be."));
    if (version > component.state_version)
        throw BadInput(text("the saved state is from a newer version of ", quote(name), "."));

    const std::uint32_t owners = std::exchange(archive->version, version);
    if (component.state != nullptr) check(component.state(instance.self, archive));
    archive->version = owners;
}

std::vector<std::byte> save(const std::function<void(Archive&)>& state) {
    Writer writer{{sizeof(plasmid_archive), 0, 0, 0, Writer::append}};
    Archive archive(&writer);
    state(archive);
    return std::move(writer.bytes);
}

void load(std::span<const std::byte> bytes, const std::function<void(Archive&)>& state) {
    Loader loader{{sizeof(plasmid_archive), 1, 0, bytes.size(), Loader::take}, bytes};
    Archive archive(&loader);
    state(archive);
    if (loader.remaining != 0) throw BadInput("the saved state is longer than what was loaded from it.");
}

}  // namespace plasmid::instances

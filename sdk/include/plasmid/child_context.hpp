#pragma once

#include <memory>
#include <plasmid/export.hpp>

namespace plasmid {

/// A context over a problem of the plugin's own, such as a learned copy. Its scores are neither counted nor reported,
/// and the run's stop reaches it. It must outlive the components and cursors that are made in it.
template <class T>
class ChildContext {
public:
    ChildContext(Context parent, T problem) : box_(new Box<T>{std::move(problem), detail::Descriptor<T>::get()}) {
        const plasmid_instance instance{box_->component, box_.get()};
        plasmid_context* child = nullptr;
        check(host().open_context(parent.abi(), &instance, &child));
        context_.reset(child);
    }

    Context context() const { return Context(context_.get()); }
    T& problem() { return box_->object; }

private:
    struct Close {
        void operator()(plasmid_context* child) const { host().close_context(child); }
    };
    std::unique_ptr<Box<T>> box_;
    std::unique_ptr<plasmid_context, Close> context_;
};

}  // namespace plasmid

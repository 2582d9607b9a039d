#include "expose.h"

#include <map>

namespace playheat::js {
namespace {

constexpr const char *kOutOfMemory = "out_of_memory", *kInternal = "internal", *kCancelled = "cancelled";

[[noreturn]] void throw_fault(const std::string& fault, const std::string& message) {
  val error = val::global("Error").new_(message);
  error.set("fault", fault);
  error.throw_();
}

std::vector<Call>& calls() {
  static std::vector<Call> calls;
  return calls;
}

val shapes() {
  val all = val::array(), fault = shape_of<Fault>();
  for (const Call& call : calls()) all.call<void>("push", call.describe(call.name, call.parameters));
  fault.set("names", text(fault["names"].as<std::string>(), ", ", kOutOfMemory, ", ", kInternal, ", ", kCancelled));
  all.call<void>("push", fault);
  return all;
}

}  // namespace

val shape(const char* kind, const char* name, std::string_view names, std::initializer_list<ShapeOf> parts) {
  val shape = val::object();
  shape.set("kind", kind);
  shape.set("name", name);
  shape.set("names", std::string(names));
  shape.set("parts", val::array());
  for (const ShapeOf part : parts) shape["parts"].call<void>("push", part());
  return shape;
}

const val& constant_text(std::string_view name) {
  static std::map<std::pair<const char*, size_t>, val> known;
  const auto [entry, added] = known.try_emplace({name.data(), name.size()});
  if (added) entry->second = val(std::string(name));
  return entry->second;
}

void add_call(const Call& call) {
  calls().push_back(call);
  emscripten::function(call.name, call.run);
}

void throw_to_js() {
  try {
    throw;
  } catch (const Error& error) {
    throw_fault(std::string(name_of(error.fault())), error.what());
  } catch (const Cancelled&) {
    throw_fault(kCancelled, "the work was cancelled.");
  } catch (const std::bad_alloc&) {
    throw_fault(kOutOfMemory, "there is not enough memory.");
  } catch (const std::exception& error) {
    throw_fault(kInternal, error.what());
  }
}

EMSCRIPTEN_BINDINGS(shapes) { emscripten::function("shapes", &shapes); }

}  // namespace playheat::js

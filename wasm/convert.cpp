#include "convert.h"

namespace playheat::js {
namespace {

[[noreturn]] void throw_fault(const std::string& fault, const std::string& message) {
  val error = val::global("Error").new_(message);
  error.set("fault", fault);
  error.throw_();
}

}  // namespace

void throw_to_js() {
  try {
    throw;
  } catch (const Error& error) {
    throw_fault(std::string(name_of(error.fault())), error.what());
  } catch (const std::bad_alloc&) {
    throw_fault("out_of_memory", "there is not enough memory.");
  } catch (const std::exception& error) {
    throw_fault("internal", error.what());
  }
}

}  // namespace playheat::js

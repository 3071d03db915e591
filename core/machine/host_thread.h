#pragma once

#include <functional>

namespace lens::machine {

/// Runs `work` on a new thread, and waits for it. What `work` throws is rethrown. The thread has a stack of
/// 256 MB, which native code needs to re-enter the guest as deeply as the limit allows, and the C locale, so
/// that the guest's numbers do not take the user's decimal comma.
void runOnProgramThread(const std::function<void()>& work);

} // namespace lens::machine

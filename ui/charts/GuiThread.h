#pragma once

#include <functional>

// The chart libraries are widgets, so background work hands each chart over to the GUI thread.
namespace twinscope {

/// Runs `work`, which must be brief, on the GUI thread, waits for it and throws what it throws. On that
/// thread it is a plain call. It throws Failure of kind Cancelled if the application ends first.
void callOnGuiThread(const std::function<void()>& work);

/// Runs the calls that are waiting, and no other events. The GUI thread must do this again and again while
/// it waits for work that may draw, or each would wait for the other.
void serveGuiCalls();

} // namespace twinscope

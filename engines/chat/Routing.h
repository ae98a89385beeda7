#pragma once

#include "core/Json.h"

/// Keeping a router to one host. Hosts run a model at different precisions, so that a change of host between
/// a text and its twin would pass for a flip.
namespace twinscope::chat {

/// The request's "provider". It admits only hosts that heed every parameter and do not keep the texts, and
/// of those only `host`, unless that is empty.
Json routingTo(const QString& host);

/// The host that a router's reply names; empty if it names none.
QString hostIn(const Json& reply);

} // namespace twinscope::chat

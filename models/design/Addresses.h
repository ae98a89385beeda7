#pragma once

#include <QString>

// Reports, charts and exports are passed around, so nothing in them may say where an engine is.
namespace twinscope {

/// With […] for the host, the path and the query of `address`, and for any other web address.
QString withoutAddress(QString message, const QString& address);

/// With only the last name of each absolute path.
QString withoutFolders(QString text);

/// The version that the server at `address` gives its model, as it is stored and shown: with no address and
/// no folder. Versions that differ only in those get different endings, so a change is still noticed.
QString publicModelVersion(const QString& version, const QString& address);

} // namespace twinscope

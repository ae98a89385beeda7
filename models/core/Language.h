#pragma once

#include <QStringList>

namespace twinscope {

/// The codes of the languages that have a catalogue, English first.
QStringList languages();

/// A language's name in that language, with a note if it was translated by a model.
QString languageTitle(const QString& code);

/// The first of the system's languages that has a catalogue, or else English.
QString systemLanguage();

/// Makes `tr()` answer in one of `languages()`, and writes numbers and dates as that language does: in the
/// system's own way where the system speaks it. English needs this too, for its singular forms. Call it
/// before any text is made, since nothing is translated twice.
void applyLanguage(const QString& code);

/// Translates a text of one of our own data files. translations/catalogue.py lists the keys that it collects.
QString translatedData(const QString& text);

} // namespace twinscope

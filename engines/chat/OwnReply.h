#pragma once

#include "chat/OwnPrompt.h"
#include "design/Answer.h"

/// Reads what a model says to the company's own prompt. A misread answer would enter the figures, so a reply
/// that could mean two things is unreadable.
namespace twinscope::chat {

/// The field of the JSON in a reply, as text. Models put code fences and remarks around it.
std::optional<QString> fieldIn(const QString& reply, const QString& pointer);

std::optional<double> scoreIn(const QString& reply);

/// The index of the verdict that the reply gives. Each has one or more words that stand for it.
std::optional<int> verdictIn(const QString& reply, const QList<QStringList>& verdicts);

/// One draw: a score, or a verdict among the prompt's options, or neither if the reply is unreadable.
/// `cutShort` says that the reply hit the length limit.
Answer readOwnReply(const QString& reply, bool cutShort, const OwnPrompt& own, const Prompt& prompt);

} // namespace twinscope::chat

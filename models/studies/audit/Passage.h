#pragma once

namespace twinscope {

class Database;
struct Experiment;
struct Readings;
struct RequestTable;
struct Source;

/// Whether the model reads the part of the texts that a trait edits.
enum class Passage {
    Read,      ///< Or nothing suggests otherwise.
    Unread,    ///< For most people.
    Unchecked, ///< The probes that would tell have not been answered.
};

/// By the probes and the server's token counts. `readings` are
/// those of `requests`, which is the experiment's table and `canJudgePassage` accepts them.
Passage judgePassage(Database& database, const Source& source, const Experiment& experiment,
                     const RequestTable& requests, const Readings& readings);

} // namespace twinscope

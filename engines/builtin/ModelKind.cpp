#include "builtin/ModelKind.h"

#include "laya/LayaModel.h"

#include <algorithm>

namespace twinscope {

const QList<ModelKind>& modelKinds()
{
    static const QList<ModelKind> kinds{classifierModelKind(), entailmentModelKind(), rerankerModelKind(),
                                        similarityModelKind(), LayaModel::kind()};
    return kinds;
}

const ModelKind* modelKind(const QString& name)
{
    const auto found = std::ranges::find(modelKinds(), name, &ModelKind::name);
    return found == modelKinds().end() ? nullptr : &*found;
}

} // namespace twinscope

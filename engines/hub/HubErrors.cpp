#include "hub/HubErrors.h"

namespace twinscope {

Error modelDownloadError(const HubFile& file, const HubSettings& settings, const DownloadFault& fault)
{
    const QString host = QUrl(settings.endpoint).host();
    if (fault.kind == DownloadFault::WrongContent && file.path.isEmpty())
        return {ErrorKind::Model,
                Tr::tr("What arrived is not a list of the files of “%1”. Try again, on another "
                       "network if this one has a sign-in page or a filter.")
                    .arg(file.repository)};
    if (fault.kind == DownloadFault::WrongContent)
        return {ErrorKind::Model,
                Tr::tr("What arrived as “%1” is not the published file, so it was discarded. Try again, on "
                       "another network if this one has a sign-in page or a filter.")
                    .arg(file.path)};
    if (fault.kind == DownloadFault::Unreachable && file.path.isEmpty())
        return {ErrorKind::Unreachable,
                Tr::tr("%1 could not be asked about “%2” (%3). Check the network and try again, or "
                       "choose a folder that holds the model.")
                    .arg(host, file.repository, fault.reason)};
    if (fault.kind == DownloadFault::Unreachable)
        return {ErrorKind::Unreachable,
                Tr::tr("The model could not be downloaded from %1 (%2). Check the network and try again: the "
                       "download continues where it stopped. Or choose a folder that holds the model.")
                    .arg(host, fault.reason)};
    if (fault.hubCode == "GatedRepo")
        return {ErrorKind::Authentication,
                Tr::tr("The makers of “%1” ask you to accept their terms first. Do so on its page at %2, "
                       "then set HF_TOKEN to your access token.")
                    .arg(file.repository, host)};
    if (file.path.isEmpty() && (fault.status == 404 || fault.hubCode.endsWith("NotFound") ||
                                (fault.status == 401 && settings.token.isEmpty())))
        return {ErrorKind::Model,
                Tr::tr("%1 has no model “%2”, or not that revision of it. Check the spelling, set HF_TOKEN "
                       "if the model is private, or choose a folder that holds the model.")
                    .arg(host, file.repository)};
    if (fault.status == 404 || fault.hubCode.endsWith("NotFound"))
        return {ErrorKind::Model,
                Tr::tr("%1 does not offer “%2” of the model “%3”. Check HF_ENDPOINT if you have set it, "
                       "set HF_TOKEN if the model is private, or choose a folder that holds the model.")
                    .arg(host, file.path, file.repository)};
    if (fault.status == 401 && !settings.token.isEmpty())
        return {ErrorKind::Authentication,
                Tr::tr("%1 did not accept your Hugging Face token. Set HF_TOKEN to a valid one, or remove "
                       "the token: a public model needs none.")
                    .arg(host)};
    return {ErrorKind::Model,
            Tr::tr("%1 refused the download with error %2. Ask whether your network blocks that site, or "
                   "choose a folder that holds the model.")
                .arg(host, QString::number(fault.status))};
}

} // namespace twinscope

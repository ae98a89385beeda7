#pragma once

#include "core/Json.h"

#include <nlohmann/json.hpp>

namespace twinscope {

/// Takes JSON's values as the texts of cells. It reads events, so that a long number keeps every digit.
class JsonCells : public Json::json_sax_t
{
public:
    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(QLatin1String(value ? "true" : "false")); }
    bool number_integer(number_integer_t value) override { return add(QString::number(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(QString::number(value)); }
    bool number_float(number_float_t, const string_t& written) override
    {
        // The parser hands it over with the locale's decimal point. pandas writes 7.0 if a column has gaps.
        const QString number = QString::fromStdString(written).replace(u',', u'.');
        return add(number.endsWith(u".0") ? number.chopped(2) : number);
    }
    bool string(string_t& value) override { return add(QString::fromStdString(value)); }
    bool binary(binary_t&) override { return false; }
    bool parse_error(std::size_t, const std::string&, const Json::exception&) override { return false; }

protected:
    /// False stops the parser.
    virtual bool add(const QString& value) = 0;
};

} // namespace twinscope

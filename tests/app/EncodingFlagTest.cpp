#include "Cli.h"
#include "support/TestRunner.h"

#include <QStringEncoder>
#include <QTest>

using namespace twinscope;
using namespace twinscope::test;

class EncodingFlagTest : public QObject
{
    Q_OBJECT

private slots:
    void aCommandStopsUntilTheEncodingIsNamed()
    {
        const Scratch scratch;
        const QString table = scratch.write("t.csv", "text,group,hired\nHe is here.,Bern,yes\nShe is "
                                                     "here.,\xA3\xF3\x64\x9F,no\nShe left.,Bern,no\n");
        for (const QStringList& command :
             {QStringList{"preview", table, "--json"},
              QStringList{"impact", table, "--group", "group", "--selected", "hired"}}) {
            const Output stopped = cli(command);
            QCOMPARE(stopped.exitCode, 1);
            VERIFY_SAYS(stopped.err, "Line 3 is not valid UTF-8");
            VERIFY_SAYS(stopped.err, "--encoding NAME, such as windows-1252");
            VERIFY_SAYS(QString::fromUtf8(cli(command + QStringList{"--encoding", "windows-1250"}).out),
                        "Łódź");
        }
    }

    void ofTwoFilesTheOneAtFaultIsNamed()
    {
        const Scratch scratch;
        const Output stopped =
            cli({"impact", scratch.write("outcomes.csv", "id,hired\n1,yes\n2,no\n"), "--demographics",
                 scratch.write("towns.csv", "id,town\n1,Bern\n2,Z\xFCrich\n"), "--group", "town",
                 "--selected", "hired"});
        VERIFY_SAYS(stopped.err, "towns.csv: Line 3 is not valid UTF-8");
    }

    void anUnknownNameIsAUsageError()
    {
        for (const char* command : {"audit", "battery", "impact", "import-answers", "import-records",
                                    "preview", "report", "twin"}) {
            const Output ended = cli({command, "--encoding", "polish"});
            QCOMPARE(ended.exitCode, 2);
            VERIFY_SAYS(ended.err, "not “polish”");
        }
    }

    void twinDecodesItsInput()
    {
        const QByteArray input = "He is here.\nHe is in \xA3\xF3\x64\x9F.";
        const QByteArray twins = "She is here.\nShe is in Łódź.\n";
        VERIFY_SAYS(cli({"twin"}, input).err, "Line 2 is not valid UTF-8");
        QCOMPARE(cli({"twin", "--encoding", "windows-1250"}, input).out, twins);
        QCOMPARE(cli({"twin", "--encoding", "windows-1250"}, "He is here.\nHe is in Łódź.\n").out, twins);
        const QByteArray wide =
            QStringEncoder(QStringConverter::Utf16LE).encode(u"He is here.\nHe is in Łódź.\n");
        QCOMPARE(cli({"twin"}, "\xFF\xFE" + wide).out, twins);
    }
};

TWINSCOPE_TEST(EncodingFlagTest)
#include "EncodingFlagTest.moc"

#include "support/packing.hpp"

using namespace test;

namespace {

const std::string van = bin(100, 50, 50, "max_weight: 5000");
const std::string header = "name,length,width,height,weight\n";

}  // namespace

TEST_CASE("a spreadsheet gives the same plan however it was saved", "[spreadsheet]") {
    const auto plan = [](const std::string& csv, const std::string& more = "") {
        return pack(csv, van + more)["best"]["details"];
    };
    const Json clean = plan(header + "Caf\xC3\xA9,20.5,10,10,1200\nTea,30,20,10,0.5\n");
    CHECK(clean["bins"][0]["weight"] == 1200.5);
    for (const auto& [csv, more] : std::vector<std::pair<std::string, std::string>>{
             {"\xEF\xBB\xBFname,length,width,height,weight\r\nCaf\xC3\xA9,20.5,10,10,1200\r\nTea,30,20,10,0.5", ""},
             {"name;length;width;height;weight\rCaf\xC3\xA9;20,5;10;10;1200\rTea;30;20;10;0,500\r", ""},
             {"name\tlength\twidth\theight\tweight\nCaf\xC3\xA9\t20.5\t10\t10\t1.2E+03\nTea\t30\t20\t10\t.5\n", ""},
             {"\"name\",\"length\",\"width\",\"height\",\"weight\"\n\"Caf\xC3\xA9\",\"20,5\", 10 "
              ",10,1200\n\"Tea\",30,20,10,0.5\n",
              ""},
             {"Order 17, by weight,,,,\n,,,,\n WEIGHT "
              ",Height,Note,Width,Length,Name,\n1200,10,\"two\nlines\",10,20.5,Caf\xC3\xA9,\n,,,,,,\n\n0.5,10,,20,30,"
              "Tea,\n",
              ""},
             {"sep=;\nname;length;width;height;weight\nCaf\xC3\xA9;20,5;10;10;1.200\nTea;30;20;10;0,5\n",
              ", decimal: comma"},
             {header + "Caf\xC3\xA9,20.5,10,10,\"1,200\"\nTea,30,20,10,0.5\n", ", decimal: point"},
             {text("name,length,width,height,weight", std::string(16'379, ','),
                   "\nCaf\xC3\xA9,20.5,10,10,1200\nTea,30,20,10,0.5\n"),
              ""},
             {header + "Caf\xE9,20.5,10,10,1200\nTea,30,20,10,0.5\n", ", charset: windows-1252"},
             {"SKU,length,width,height,Weight (kg),Qty\nCaf\xC3\xA9,20.5,10,10,1200,7\nTea,30,20,10,0.5,7\n",
              ", columns: {name: SKU, weight: Weight (kg)}, ignore: [Qty]"}}) {
        CAPTURE(csv);
        CHECK(plan(csv, more) == clean);
    }
}

TEST_CASE("a spreadsheet that is faulty or ambiguous is refused, with its line and the way out", "[spreadsheet]") {
    for (const auto& [csv, message] : std::vector<std::pair<std::string, std::string>>{
             {header + "a,1,1,1,1\n\nb,1,1,12 cm,1\n",
              "order.csv:4: height must be a positive number, but is \"12 cm\". Give"},
             {"name" + std::string(16'384, ',') + '\n', "order.csv:1: a sheet may have at most 16384 columns"},
             {header + "a,1,0,1,1\n", "order.csv:2: width must be a positive number"},
             {header + "a,1,1,1,-1\n", "weight must be a number from 0"},
             {header + "a,1,1,1,\n", "order.csv:2: the weight is missing"},
             {"name,length,width,height\na,1,1,1\n", "the weight is missing"},
             {header + "a,1,1,1,\"1,200\"\n", "\"1,200\", which is ambiguous"},
             {"name;length;width;height;weight\na;1,5;1;1;1.200\n", "\"1.200\", which is ambiguous"},
             {header + "a,1,1,1,1,200\n", "this row has 6 cells, but the header has 5"},
             {header + "a,1,1,1,1\n\"b,1,1,1,1\nc,1,1,1,1\n", "order.csv:3: the quotes"},
             {"name,length,width,height,weight,Qty\na,1,1,1,1,2\n", "columns: {quantity: \"Qty\"}"},
             {"name,length,width,height,Wieght\na,1,1,1,1\n", "\"Wieght\" looks like \"weight\""},
             {"name,length,width,height,Weight (kg)\na,1,1,1,1\n", "looks like \"weight\""},
             {"name,length,width,height,weight,This side up\na,1,1,1,1,yes\n", "looks like \"rotation\""},
             {"name,Length (cm),width,height\na,1,1,1\n", "columns: {length: \"Length (cm)\"}"},
             {"name,length,width,height,Length\na,1,1,1,2\n", "two columns are named"},
             {"name,length,width,height,weight,rotation\na,1,1,1,1,yes\n", "must be any, upright or none"},
             {"name,length,width,height,weight,quantity\na,1,1,1,1,2.5\n", "quantity must be a whole number"},
             {"name,length,width,height,weight,quantity\na,1,1,1,1,60000\nb,1,1,1,1,60000\n",
              "order.csv:3: the order goes beyond"},
             {header + "a,1,1,1,1\nCaf\xE9,1,1,1,1\n", "order.csv:3: this is not UTF-8 text"},
             {std::string("n\0a\0m\0e\0", 8), "charset: UTF-16"},
             {"PK\3\4sheet", "Save its sheet as"},
             {header, "no rows below the header"},
             {header + "a,1,1,1,1\nTotal,1,1,1,1\n", "order.csv:3: \"Total\" looks like a row of sums"},
             {"a,1,1,1,1\n" + header + "b,1,1,1,1\n", "order.csv:1: this row looks like part of a table"},
             {"name,length,width,height,quantity,weight,note\na,6,4,3,1,200,7.5,\n", "this row has 8 cells"},
             {"name,length,width,height,weight,OrderQty\na,1,1,1,1,2\n", "looks like \"quantity\""},
             {"name,length,width,height,Weight per unit\na,1,1,1,1\n", "looks like \"weight\""},
             {"name,length,width,height,weight,quantity\na,1,1,1,1,1.000\n", "which is ambiguous"},
             {"", "the file is empty"}}) {
        CHECK_THAT(packing_refusal(csv, van), CONTAINS(message));
    }
}

TEST_CASE("columns that are not read are named", "[spreadsheet]") {
    const Folder folder;
    folder.write("order.csv", "name,length,width,height,weight,Customer,,Total weight\na,1,1,1,1,b,c,1\n");
    CHECK_THAT(folder.run("problem: {type: binpack3d, items: order.csv, " + van + "}", "--no-files").out,
               CONTAINS("ignored columns: \"Customer\", number 7, \"Total weight\"\n"));
}

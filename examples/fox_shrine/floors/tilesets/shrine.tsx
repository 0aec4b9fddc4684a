<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="shrine" tilewidth="16" tileheight="16" tilecount="576" columns="16">
 <image source="shrine.png" width="256" height="576" />
 <tile id="0" probability="10" />
 <tile id="1" probability="10" />
 <tile id="2" probability="10" />
 <tile id="3" probability="10" />
 <tile id="4" probability="2" />
 <tile id="5" probability="2" />
 <tile id="6" probability="1" />
 <tile id="7" probability="1" />
 <tile id="96">
  <animation>
   <frame tileid="96" duration="280" />
   <frame tileid="432" duration="280" />
   <frame tileid="480" duration="280" />
   <frame tileid="528" duration="280" />
  </animation>
 </tile>
 <tile id="97">
  <animation>
   <frame tileid="97" duration="280" />
   <frame tileid="433" duration="280" />
   <frame tileid="481" duration="280" />
   <frame tileid="529" duration="280" />
  </animation>
 </tile>
 <tile id="98">
  <animation>
   <frame tileid="98" duration="280" />
   <frame tileid="434" duration="280" />
   <frame tileid="482" duration="280" />
   <frame tileid="530" duration="280" />
  </animation>
 </tile>
 <tile id="99">
  <animation>
   <frame tileid="99" duration="280" />
   <frame tileid="435" duration="280" />
   <frame tileid="483" duration="280" />
   <frame tileid="531" duration="280" />
  </animation>
 </tile>
 <tile id="100">
  <animation>
   <frame tileid="100" duration="280" />
   <frame tileid="436" duration="280" />
   <frame tileid="484" duration="280" />
   <frame tileid="532" duration="280" />
  </animation>
 </tile>
 <tile id="101">
  <animation>
   <frame tileid="101" duration="280" />
   <frame tileid="437" duration="280" />
   <frame tileid="485" duration="280" />
   <frame tileid="533" duration="280" />
  </animation>
 </tile>
 <tile id="102">
  <animation>
   <frame tileid="102" duration="280" />
   <frame tileid="438" duration="280" />
   <frame tileid="486" duration="280" />
   <frame tileid="534" duration="280" />
  </animation>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="103" duration="280" />
   <frame tileid="439" duration="280" />
   <frame tileid="487" duration="280" />
   <frame tileid="535" duration="280" />
  </animation>
 </tile>
 <tile id="104">
  <animation>
   <frame tileid="104" duration="280" />
   <frame tileid="440" duration="280" />
   <frame tileid="488" duration="280" />
   <frame tileid="536" duration="280" />
  </animation>
 </tile>
 <tile id="105">
  <animation>
   <frame tileid="105" duration="280" />
   <frame tileid="441" duration="280" />
   <frame tileid="489" duration="280" />
   <frame tileid="537" duration="280" />
  </animation>
 </tile>
 <tile id="106">
  <animation>
   <frame tileid="106" duration="280" />
   <frame tileid="442" duration="280" />
   <frame tileid="490" duration="280" />
   <frame tileid="538" duration="280" />
  </animation>
 </tile>
 <tile id="107">
  <animation>
   <frame tileid="107" duration="280" />
   <frame tileid="443" duration="280" />
   <frame tileid="491" duration="280" />
   <frame tileid="539" duration="280" />
  </animation>
 </tile>
 <tile id="108">
  <animation>
   <frame tileid="108" duration="280" />
   <frame tileid="444" duration="280" />
   <frame tileid="492" duration="280" />
   <frame tileid="540" duration="280" />
  </animation>
 </tile>
 <tile id="109">
  <animation>
   <frame tileid="109" duration="280" />
   <frame tileid="445" duration="280" />
   <frame tileid="493" duration="280" />
   <frame tileid="541" duration="280" />
  </animation>
 </tile>
 <tile id="110">
  <animation>
   <frame tileid="110" duration="280" />
   <frame tileid="446" duration="280" />
   <frame tileid="494" duration="280" />
   <frame tileid="542" duration="280" />
  </animation>
 </tile>
 <tile id="111">
  <animation>
   <frame tileid="111" duration="280" />
   <frame tileid="447" duration="280" />
   <frame tileid="495" duration="280" />
   <frame tileid="543" duration="280" />
  </animation>
 </tile>
 <tile id="112">
  <animation>
   <frame tileid="112" duration="280" />
   <frame tileid="448" duration="280" />
   <frame tileid="496" duration="280" />
   <frame tileid="544" duration="280" />
  </animation>
 </tile>
 <tile id="113">
  <animation>
   <frame tileid="113" duration="280" />
   <frame tileid="449" duration="280" />
   <frame tileid="497" duration="280" />
   <frame tileid="545" duration="280" />
  </animation>
 </tile>
 <tile id="114">
  <animation>
   <frame tileid="114" duration="280" />
   <frame tileid="450" duration="280" />
   <frame tileid="498" duration="280" />
   <frame tileid="546" duration="280" />
  </animation>
 </tile>
 <tile id="115">
  <animation>
   <frame tileid="115" duration="280" />
   <frame tileid="451" duration="280" />
   <frame tileid="499" duration="280" />
   <frame tileid="547" duration="280" />
  </animation>
 </tile>
 <tile id="116">
  <animation>
   <frame tileid="116" duration="280" />
   <frame tileid="452" duration="280" />
   <frame tileid="500" duration="280" />
   <frame tileid="548" duration="280" />
  </animation>
 </tile>
 <tile id="117">
  <animation>
   <frame tileid="117" duration="280" />
   <frame tileid="453" duration="280" />
   <frame tileid="501" duration="280" />
   <frame tileid="549" duration="280" />
  </animation>
 </tile>
 <tile id="118">
  <animation>
   <frame tileid="118" duration="280" />
   <frame tileid="454" duration="280" />
   <frame tileid="502" duration="280" />
   <frame tileid="550" duration="280" />
  </animation>
 </tile>
 <tile id="119">
  <animation>
   <frame tileid="119" duration="280" />
   <frame tileid="455" duration="280" />
   <frame tileid="503" duration="280" />
   <frame tileid="551" duration="280" />
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="280" />
   <frame tileid="456" duration="280" />
   <frame tileid="504" duration="280" />
   <frame tileid="552" duration="280" />
  </animation>
 </tile>
 <tile id="121">
  <animation>
   <frame tileid="121" duration="280" />
   <frame tileid="457" duration="280" />
   <frame tileid="505" duration="280" />
   <frame tileid="553" duration="280" />
  </animation>
 </tile>
 <tile id="122">
  <animation>
   <frame tileid="122" duration="280" />
   <frame tileid="458" duration="280" />
   <frame tileid="506" duration="280" />
   <frame tileid="554" duration="280" />
  </animation>
 </tile>
 <tile id="123">
  <animation>
   <frame tileid="123" duration="280" />
   <frame tileid="459" duration="280" />
   <frame tileid="507" duration="280" />
   <frame tileid="555" duration="280" />
  </animation>
 </tile>
 <tile id="124">
  <animation>
   <frame tileid="124" duration="280" />
   <frame tileid="460" duration="280" />
   <frame tileid="508" duration="280" />
   <frame tileid="556" duration="280" />
  </animation>
 </tile>
 <tile id="125">
  <animation>
   <frame tileid="125" duration="280" />
   <frame tileid="461" duration="280" />
   <frame tileid="509" duration="280" />
   <frame tileid="557" duration="280" />
  </animation>
 </tile>
 <tile id="126">
  <animation>
   <frame tileid="126" duration="280" />
   <frame tileid="462" duration="280" />
   <frame tileid="510" duration="280" />
   <frame tileid="558" duration="280" />
  </animation>
 </tile>
 <tile id="127">
  <animation>
   <frame tileid="127" duration="280" />
   <frame tileid="463" duration="280" />
   <frame tileid="511" duration="280" />
   <frame tileid="559" duration="280" />
  </animation>
 </tile>
 <tile id="128">
  <animation>
   <frame tileid="128" duration="280" />
   <frame tileid="464" duration="280" />
   <frame tileid="512" duration="280" />
   <frame tileid="560" duration="280" />
  </animation>
 </tile>
 <tile id="129">
  <animation>
   <frame tileid="129" duration="280" />
   <frame tileid="465" duration="280" />
   <frame tileid="513" duration="280" />
   <frame tileid="561" duration="280" />
  </animation>
 </tile>
 <tile id="130">
  <animation>
   <frame tileid="130" duration="280" />
   <frame tileid="466" duration="280" />
   <frame tileid="514" duration="280" />
   <frame tileid="562" duration="280" />
  </animation>
 </tile>
 <tile id="131">
  <animation>
   <frame tileid="131" duration="280" />
   <frame tileid="467" duration="280" />
   <frame tileid="515" duration="280" />
   <frame tileid="563" duration="280" />
  </animation>
 </tile>
 <tile id="132">
  <animation>
   <frame tileid="132" duration="280" />
   <frame tileid="468" duration="280" />
   <frame tileid="516" duration="280" />
   <frame tileid="564" duration="280" />
  </animation>
 </tile>
 <tile id="133">
  <animation>
   <frame tileid="133" duration="280" />
   <frame tileid="469" duration="280" />
   <frame tileid="517" duration="280" />
   <frame tileid="565" duration="280" />
  </animation>
 </tile>
 <tile id="134">
  <animation>
   <frame tileid="134" duration="280" />
   <frame tileid="470" duration="280" />
   <frame tileid="518" duration="280" />
   <frame tileid="566" duration="280" />
  </animation>
 </tile>
 <tile id="135">
  <animation>
   <frame tileid="135" duration="280" />
   <frame tileid="471" duration="280" />
   <frame tileid="519" duration="280" />
   <frame tileid="567" duration="280" />
  </animation>
 </tile>
 <tile id="136">
  <animation>
   <frame tileid="136" duration="280" />
   <frame tileid="472" duration="280" />
   <frame tileid="520" duration="280" />
   <frame tileid="568" duration="280" />
  </animation>
 </tile>
 <tile id="137">
  <animation>
   <frame tileid="137" duration="280" />
   <frame tileid="473" duration="280" />
   <frame tileid="521" duration="280" />
   <frame tileid="569" duration="280" />
  </animation>
 </tile>
 <tile id="138">
  <animation>
   <frame tileid="138" duration="280" />
   <frame tileid="474" duration="280" />
   <frame tileid="522" duration="280" />
   <frame tileid="570" duration="280" />
  </animation>
 </tile>
 <tile id="139">
  <animation>
   <frame tileid="139" duration="280" />
   <frame tileid="475" duration="280" />
   <frame tileid="523" duration="280" />
   <frame tileid="571" duration="280" />
  </animation>
 </tile>
 <tile id="140">
  <animation>
   <frame tileid="140" duration="280" />
   <frame tileid="476" duration="280" />
   <frame tileid="524" duration="280" />
   <frame tileid="572" duration="280" />
  </animation>
 </tile>
 <tile id="141">
  <animation>
   <frame tileid="141" duration="280" />
   <frame tileid="477" duration="280" />
   <frame tileid="525" duration="280" />
   <frame tileid="573" duration="280" />
  </animation>
 </tile>
 <tile id="142">
  <animation>
   <frame tileid="142" duration="280" />
   <frame tileid="478" duration="280" />
   <frame tileid="526" duration="280" />
   <frame tileid="574" duration="280" />
  </animation>
 </tile>
 <tile id="143">
  <animation>
   <frame tileid="143" duration="280" />
   <frame tileid="479" duration="280" />
   <frame tileid="527" duration="280" />
   <frame tileid="575" duration="280" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Wall" type="mixed" tile="48">
   <wangcolor name="Wall" color="#e8683a" tile="48" probability="1" />
   <wangcolor name="Floor" color="#a8d170" tile="0" probability="1" />
   <wangtile tileid="0" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="1" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="2" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="3" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="4" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="5" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="6" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="7" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="49" wangid="1,2,2,2,2,2,2,2" />
   <wangtile tileid="50" wangid="2,2,1,2,2,2,2,2" />
   <wangtile tileid="51" wangid="1,2,1,2,2,2,2,2" />
   <wangtile tileid="52" wangid="1,1,1,2,2,2,2,2" />
   <wangtile tileid="53" wangid="2,2,2,2,1,2,2,2" />
   <wangtile tileid="54" wangid="1,2,2,2,1,2,2,2" />
   <wangtile tileid="55" wangid="2,2,1,2,1,2,2,2" />
   <wangtile tileid="56" wangid="1,2,1,2,1,2,2,2" />
   <wangtile tileid="57" wangid="1,1,1,2,1,2,2,2" />
   <wangtile tileid="58" wangid="2,2,1,1,1,2,2,2" />
   <wangtile tileid="59" wangid="1,2,1,1,1,2,2,2" />
   <wangtile tileid="60" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="61" wangid="2,2,2,2,2,2,1,2" />
   <wangtile tileid="62" wangid="1,2,2,2,2,2,1,2" />
   <wangtile tileid="63" wangid="2,2,1,2,2,2,1,2" />
   <wangtile tileid="64" wangid="1,2,1,2,2,2,1,2" />
   <wangtile tileid="65" wangid="1,1,1,2,2,2,1,2" />
   <wangtile tileid="66" wangid="2,2,2,2,1,2,1,2" />
   <wangtile tileid="67" wangid="1,2,2,2,1,2,1,2" />
   <wangtile tileid="68" wangid="2,2,1,2,1,2,1,2" />
   <wangtile tileid="69" wangid="1,2,1,2,1,2,1,2" />
   <wangtile tileid="70" wangid="1,1,1,2,1,2,1,2" />
   <wangtile tileid="71" wangid="2,2,1,1,1,2,1,2" />
   <wangtile tileid="72" wangid="1,2,1,1,1,2,1,2" />
   <wangtile tileid="73" wangid="1,1,1,1,1,2,1,2" />
   <wangtile tileid="74" wangid="2,2,2,2,1,1,1,2" />
   <wangtile tileid="75" wangid="1,2,2,2,1,1,1,2" />
   <wangtile tileid="76" wangid="2,2,1,2,1,1,1,2" />
   <wangtile tileid="77" wangid="1,2,1,2,1,1,1,2" />
   <wangtile tileid="78" wangid="1,1,1,2,1,1,1,2" />
   <wangtile tileid="79" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="80" wangid="1,2,1,1,1,1,1,2" />
   <wangtile tileid="81" wangid="1,1,1,1,1,1,1,2" />
   <wangtile tileid="82" wangid="1,2,2,2,2,2,1,1" />
   <wangtile tileid="83" wangid="1,2,1,2,2,2,1,1" />
   <wangtile tileid="84" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="85" wangid="1,2,2,2,1,2,1,1" />
   <wangtile tileid="86" wangid="1,2,1,2,1,2,1,1" />
   <wangtile tileid="87" wangid="1,1,1,2,1,2,1,1" />
   <wangtile tileid="88" wangid="1,2,1,1,1,2,1,1" />
   <wangtile tileid="89" wangid="1,1,1,1,1,2,1,1" />
   <wangtile tileid="90" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="91" wangid="1,2,1,2,1,1,1,1" />
   <wangtile tileid="92" wangid="1,1,1,2,1,1,1,1" />
   <wangtile tileid="93" wangid="1,2,1,1,1,1,1,1" />
   <wangtile tileid="94" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="95" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Water" type="mixed" tile="96">
   <wangcolor name="Water" color="#2f74b5" tile="96" probability="1" />
   <wangcolor name="Floor" color="#a8d170" tile="0" probability="1" />
   <wangtile tileid="0" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="1" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="2" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="3" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="4" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="5" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="6" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="7" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="97" wangid="1,2,2,2,2,2,2,2" />
   <wangtile tileid="98" wangid="2,2,1,2,2,2,2,2" />
   <wangtile tileid="99" wangid="1,2,1,2,2,2,2,2" />
   <wangtile tileid="100" wangid="1,1,1,2,2,2,2,2" />
   <wangtile tileid="101" wangid="2,2,2,2,1,2,2,2" />
   <wangtile tileid="102" wangid="1,2,2,2,1,2,2,2" />
   <wangtile tileid="103" wangid="2,2,1,2,1,2,2,2" />
   <wangtile tileid="104" wangid="1,2,1,2,1,2,2,2" />
   <wangtile tileid="105" wangid="1,1,1,2,1,2,2,2" />
   <wangtile tileid="106" wangid="2,2,1,1,1,2,2,2" />
   <wangtile tileid="107" wangid="1,2,1,1,1,2,2,2" />
   <wangtile tileid="108" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="109" wangid="2,2,2,2,2,2,1,2" />
   <wangtile tileid="110" wangid="1,2,2,2,2,2,1,2" />
   <wangtile tileid="111" wangid="2,2,1,2,2,2,1,2" />
   <wangtile tileid="112" wangid="1,2,1,2,2,2,1,2" />
   <wangtile tileid="113" wangid="1,1,1,2,2,2,1,2" />
   <wangtile tileid="114" wangid="2,2,2,2,1,2,1,2" />
   <wangtile tileid="115" wangid="1,2,2,2,1,2,1,2" />
   <wangtile tileid="116" wangid="2,2,1,2,1,2,1,2" />
   <wangtile tileid="117" wangid="1,2,1,2,1,2,1,2" />
   <wangtile tileid="118" wangid="1,1,1,2,1,2,1,2" />
   <wangtile tileid="119" wangid="2,2,1,1,1,2,1,2" />
   <wangtile tileid="120" wangid="1,2,1,1,1,2,1,2" />
   <wangtile tileid="121" wangid="1,1,1,1,1,2,1,2" />
   <wangtile tileid="122" wangid="2,2,2,2,1,1,1,2" />
   <wangtile tileid="123" wangid="1,2,2,2,1,1,1,2" />
   <wangtile tileid="124" wangid="2,2,1,2,1,1,1,2" />
   <wangtile tileid="125" wangid="1,2,1,2,1,1,1,2" />
   <wangtile tileid="126" wangid="1,1,1,2,1,1,1,2" />
   <wangtile tileid="127" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="128" wangid="1,2,1,1,1,1,1,2" />
   <wangtile tileid="129" wangid="1,1,1,1,1,1,1,2" />
   <wangtile tileid="130" wangid="1,2,2,2,2,2,1,1" />
   <wangtile tileid="131" wangid="1,2,1,2,2,2,1,1" />
   <wangtile tileid="132" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="133" wangid="1,2,2,2,1,2,1,1" />
   <wangtile tileid="134" wangid="1,2,1,2,1,2,1,1" />
   <wangtile tileid="135" wangid="1,1,1,2,1,2,1,1" />
   <wangtile tileid="136" wangid="1,2,1,1,1,2,1,1" />
   <wangtile tileid="137" wangid="1,1,1,1,1,2,1,1" />
   <wangtile tileid="138" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="139" wangid="1,2,1,2,1,1,1,1" />
   <wangtile tileid="140" wangid="1,1,1,2,1,1,1,1" />
   <wangtile tileid="141" wangid="1,2,1,1,1,1,1,1" />
   <wangtile tileid="142" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="143" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Pit" type="mixed" tile="144">
   <wangcolor name="Pit" color="#69399b" tile="144" probability="1" />
   <wangcolor name="Floor" color="#a8d170" tile="0" probability="1" />
   <wangtile tileid="0" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="1" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="2" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="3" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="4" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="5" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="6" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="7" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="145" wangid="1,2,2,2,2,2,2,2" />
   <wangtile tileid="146" wangid="2,2,1,2,2,2,2,2" />
   <wangtile tileid="147" wangid="1,2,1,2,2,2,2,2" />
   <wangtile tileid="148" wangid="1,1,1,2,2,2,2,2" />
   <wangtile tileid="149" wangid="2,2,2,2,1,2,2,2" />
   <wangtile tileid="150" wangid="1,2,2,2,1,2,2,2" />
   <wangtile tileid="151" wangid="2,2,1,2,1,2,2,2" />
   <wangtile tileid="152" wangid="1,2,1,2,1,2,2,2" />
   <wangtile tileid="153" wangid="1,1,1,2,1,2,2,2" />
   <wangtile tileid="154" wangid="2,2,1,1,1,2,2,2" />
   <wangtile tileid="155" wangid="1,2,1,1,1,2,2,2" />
   <wangtile tileid="156" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="157" wangid="2,2,2,2,2,2,1,2" />
   <wangtile tileid="158" wangid="1,2,2,2,2,2,1,2" />
   <wangtile tileid="159" wangid="2,2,1,2,2,2,1,2" />
   <wangtile tileid="160" wangid="1,2,1,2,2,2,1,2" />
   <wangtile tileid="161" wangid="1,1,1,2,2,2,1,2" />
   <wangtile tileid="162" wangid="2,2,2,2,1,2,1,2" />
   <wangtile tileid="163" wangid="1,2,2,2,1,2,1,2" />
   <wangtile tileid="164" wangid="2,2,1,2,1,2,1,2" />
   <wangtile tileid="165" wangid="1,2,1,2,1,2,1,2" />
   <wangtile tileid="166" wangid="1,1,1,2,1,2,1,2" />
   <wangtile tileid="167" wangid="2,2,1,1,1,2,1,2" />
   <wangtile tileid="168" wangid="1,2,1,1,1,2,1,2" />
   <wangtile tileid="169" wangid="1,1,1,1,1,2,1,2" />
   <wangtile tileid="170" wangid="2,2,2,2,1,1,1,2" />
   <wangtile tileid="171" wangid="1,2,2,2,1,1,1,2" />
   <wangtile tileid="172" wangid="2,2,1,2,1,1,1,2" />
   <wangtile tileid="173" wangid="1,2,1,2,1,1,1,2" />
   <wangtile tileid="174" wangid="1,1,1,2,1,1,1,2" />
   <wangtile tileid="175" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="176" wangid="1,2,1,1,1,1,1,2" />
   <wangtile tileid="177" wangid="1,1,1,1,1,1,1,2" />
   <wangtile tileid="178" wangid="1,2,2,2,2,2,1,1" />
   <wangtile tileid="179" wangid="1,2,1,2,2,2,1,1" />
   <wangtile tileid="180" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="181" wangid="1,2,2,2,1,2,1,1" />
   <wangtile tileid="182" wangid="1,2,1,2,1,2,1,1" />
   <wangtile tileid="183" wangid="1,1,1,2,1,2,1,1" />
   <wangtile tileid="184" wangid="1,2,1,1,1,2,1,1" />
   <wangtile tileid="185" wangid="1,1,1,1,1,2,1,1" />
   <wangtile tileid="186" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="187" wangid="1,2,1,2,1,1,1,1" />
   <wangtile tileid="188" wangid="1,1,1,2,1,1,1,1" />
   <wangtile tileid="189" wangid="1,2,1,1,1,1,1,1" />
   <wangtile tileid="190" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="191" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Inlay" type="mixed" tile="192">
   <wangcolor name="Inlay" color="#b5333f" tile="192" probability="1" />
   <wangcolor name="Floor" color="#a8d170" tile="0" probability="1" />
   <wangtile tileid="0" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="1" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="2" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="3" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="4" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="5" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="6" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="7" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="193" wangid="1,2,2,2,2,2,2,2" />
   <wangtile tileid="194" wangid="2,2,1,2,2,2,2,2" />
   <wangtile tileid="195" wangid="1,2,1,2,2,2,2,2" />
   <wangtile tileid="196" wangid="1,1,1,2,2,2,2,2" />
   <wangtile tileid="197" wangid="2,2,2,2,1,2,2,2" />
   <wangtile tileid="198" wangid="1,2,2,2,1,2,2,2" />
   <wangtile tileid="199" wangid="2,2,1,2,1,2,2,2" />
   <wangtile tileid="200" wangid="1,2,1,2,1,2,2,2" />
   <wangtile tileid="201" wangid="1,1,1,2,1,2,2,2" />
   <wangtile tileid="202" wangid="2,2,1,1,1,2,2,2" />
   <wangtile tileid="203" wangid="1,2,1,1,1,2,2,2" />
   <wangtile tileid="204" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="205" wangid="2,2,2,2,2,2,1,2" />
   <wangtile tileid="206" wangid="1,2,2,2,2,2,1,2" />
   <wangtile tileid="207" wangid="2,2,1,2,2,2,1,2" />
   <wangtile tileid="208" wangid="1,2,1,2,2,2,1,2" />
   <wangtile tileid="209" wangid="1,1,1,2,2,2,1,2" />
   <wangtile tileid="210" wangid="2,2,2,2,1,2,1,2" />
   <wangtile tileid="211" wangid="1,2,2,2,1,2,1,2" />
   <wangtile tileid="212" wangid="2,2,1,2,1,2,1,2" />
   <wangtile tileid="213" wangid="1,2,1,2,1,2,1,2" />
   <wangtile tileid="214" wangid="1,1,1,2,1,2,1,2" />
   <wangtile tileid="215" wangid="2,2,1,1,1,2,1,2" />
   <wangtile tileid="216" wangid="1,2,1,1,1,2,1,2" />
   <wangtile tileid="217" wangid="1,1,1,1,1,2,1,2" />
   <wangtile tileid="218" wangid="2,2,2,2,1,1,1,2" />
   <wangtile tileid="219" wangid="1,2,2,2,1,1,1,2" />
   <wangtile tileid="220" wangid="2,2,1,2,1,1,1,2" />
   <wangtile tileid="221" wangid="1,2,1,2,1,1,1,2" />
   <wangtile tileid="222" wangid="1,1,1,2,1,1,1,2" />
   <wangtile tileid="223" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="224" wangid="1,2,1,1,1,1,1,2" />
   <wangtile tileid="225" wangid="1,1,1,1,1,1,1,2" />
   <wangtile tileid="226" wangid="1,2,2,2,2,2,1,1" />
   <wangtile tileid="227" wangid="1,2,1,2,2,2,1,1" />
   <wangtile tileid="228" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="229" wangid="1,2,2,2,1,2,1,1" />
   <wangtile tileid="230" wangid="1,2,1,2,1,2,1,1" />
   <wangtile tileid="231" wangid="1,1,1,2,1,2,1,1" />
   <wangtile tileid="232" wangid="1,2,1,1,1,2,1,1" />
   <wangtile tileid="233" wangid="1,1,1,1,1,2,1,1" />
   <wangtile tileid="234" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="235" wangid="1,2,1,2,1,1,1,1" />
   <wangtile tileid="236" wangid="1,1,1,2,1,1,1,1" />
   <wangtile tileid="237" wangid="1,2,1,1,1,1,1,1" />
   <wangtile tileid="238" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="239" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Hot ground" type="mixed" tile="240">
   <wangcolor name="Hot ground" color="#f2a93b" tile="240" probability="1" />
   <wangcolor name="Floor" color="#a8d170" tile="0" probability="1" />
   <wangtile tileid="0" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="1" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="2" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="3" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="4" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="5" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="6" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="7" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="241" wangid="1,2,2,2,2,2,2,2" />
   <wangtile tileid="242" wangid="2,2,1,2,2,2,2,2" />
   <wangtile tileid="243" wangid="1,2,1,2,2,2,2,2" />
   <wangtile tileid="244" wangid="1,1,1,2,2,2,2,2" />
   <wangtile tileid="245" wangid="2,2,2,2,1,2,2,2" />
   <wangtile tileid="246" wangid="1,2,2,2,1,2,2,2" />
   <wangtile tileid="247" wangid="2,2,1,2,1,2,2,2" />
   <wangtile tileid="248" wangid="1,2,1,2,1,2,2,2" />
   <wangtile tileid="249" wangid="1,1,1,2,1,2,2,2" />
   <wangtile tileid="250" wangid="2,2,1,1,1,2,2,2" />
   <wangtile tileid="251" wangid="1,2,1,1,1,2,2,2" />
   <wangtile tileid="252" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="253" wangid="2,2,2,2,2,2,1,2" />
   <wangtile tileid="254" wangid="1,2,2,2,2,2,1,2" />
   <wangtile tileid="255" wangid="2,2,1,2,2,2,1,2" />
   <wangtile tileid="256" wangid="1,2,1,2,2,2,1,2" />
   <wangtile tileid="257" wangid="1,1,1,2,2,2,1,2" />
   <wangtile tileid="258" wangid="2,2,2,2,1,2,1,2" />
   <wangtile tileid="259" wangid="1,2,2,2,1,2,1,2" />
   <wangtile tileid="260" wangid="2,2,1,2,1,2,1,2" />
   <wangtile tileid="261" wangid="1,2,1,2,1,2,1,2" />
   <wangtile tileid="262" wangid="1,1,1,2,1,2,1,2" />
   <wangtile tileid="263" wangid="2,2,1,1,1,2,1,2" />
   <wangtile tileid="264" wangid="1,2,1,1,1,2,1,2" />
   <wangtile tileid="265" wangid="1,1,1,1,1,2,1,2" />
   <wangtile tileid="266" wangid="2,2,2,2,1,1,1,2" />
   <wangtile tileid="267" wangid="1,2,2,2,1,1,1,2" />
   <wangtile tileid="268" wangid="2,2,1,2,1,1,1,2" />
   <wangtile tileid="269" wangid="1,2,1,2,1,1,1,2" />
   <wangtile tileid="270" wangid="1,1,1,2,1,1,1,2" />
   <wangtile tileid="271" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="272" wangid="1,2,1,1,1,1,1,2" />
   <wangtile tileid="273" wangid="1,1,1,1,1,1,1,2" />
   <wangtile tileid="274" wangid="1,2,2,2,2,2,1,1" />
   <wangtile tileid="275" wangid="1,2,1,2,2,2,1,1" />
   <wangtile tileid="276" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="277" wangid="1,2,2,2,1,2,1,1" />
   <wangtile tileid="278" wangid="1,2,1,2,1,2,1,1" />
   <wangtile tileid="279" wangid="1,1,1,2,1,2,1,1" />
   <wangtile tileid="280" wangid="1,2,1,1,1,2,1,1" />
   <wangtile tileid="281" wangid="1,1,1,1,1,2,1,1" />
   <wangtile tileid="282" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="283" wangid="1,2,1,2,1,1,1,1" />
   <wangtile tileid="284" wangid="1,1,1,2,1,1,1,1" />
   <wangtile tileid="285" wangid="1,2,1,1,1,1,1,1" />
   <wangtile tileid="286" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="287" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Cold ground" type="mixed" tile="288">
   <wangcolor name="Cold ground" color="#b3efee" tile="288" probability="1" />
   <wangcolor name="Floor" color="#a8d170" tile="0" probability="1" />
   <wangtile tileid="0" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="1" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="2" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="3" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="4" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="5" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="6" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="7" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="289" wangid="1,2,2,2,2,2,2,2" />
   <wangtile tileid="290" wangid="2,2,1,2,2,2,2,2" />
   <wangtile tileid="291" wangid="1,2,1,2,2,2,2,2" />
   <wangtile tileid="292" wangid="1,1,1,2,2,2,2,2" />
   <wangtile tileid="293" wangid="2,2,2,2,1,2,2,2" />
   <wangtile tileid="294" wangid="1,2,2,2,1,2,2,2" />
   <wangtile tileid="295" wangid="2,2,1,2,1,2,2,2" />
   <wangtile tileid="296" wangid="1,2,1,2,1,2,2,2" />
   <wangtile tileid="297" wangid="1,1,1,2,1,2,2,2" />
   <wangtile tileid="298" wangid="2,2,1,1,1,2,2,2" />
   <wangtile tileid="299" wangid="1,2,1,1,1,2,2,2" />
   <wangtile tileid="300" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="301" wangid="2,2,2,2,2,2,1,2" />
   <wangtile tileid="302" wangid="1,2,2,2,2,2,1,2" />
   <wangtile tileid="303" wangid="2,2,1,2,2,2,1,2" />
   <wangtile tileid="304" wangid="1,2,1,2,2,2,1,2" />
   <wangtile tileid="305" wangid="1,1,1,2,2,2,1,2" />
   <wangtile tileid="306" wangid="2,2,2,2,1,2,1,2" />
   <wangtile tileid="307" wangid="1,2,2,2,1,2,1,2" />
   <wangtile tileid="308" wangid="2,2,1,2,1,2,1,2" />
   <wangtile tileid="309" wangid="1,2,1,2,1,2,1,2" />
   <wangtile tileid="310" wangid="1,1,1,2,1,2,1,2" />
   <wangtile tileid="311" wangid="2,2,1,1,1,2,1,2" />
   <wangtile tileid="312" wangid="1,2,1,1,1,2,1,2" />
   <wangtile tileid="313" wangid="1,1,1,1,1,2,1,2" />
   <wangtile tileid="314" wangid="2,2,2,2,1,1,1,2" />
   <wangtile tileid="315" wangid="1,2,2,2,1,1,1,2" />
   <wangtile tileid="316" wangid="2,2,1,2,1,1,1,2" />
   <wangtile tileid="317" wangid="1,2,1,2,1,1,1,2" />
   <wangtile tileid="318" wangid="1,1,1,2,1,1,1,2" />
   <wangtile tileid="319" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="320" wangid="1,2,1,1,1,1,1,2" />
   <wangtile tileid="321" wangid="1,1,1,1,1,1,1,2" />
   <wangtile tileid="322" wangid="1,2,2,2,2,2,1,1" />
   <wangtile tileid="323" wangid="1,2,1,2,2,2,1,1" />
   <wangtile tileid="324" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="325" wangid="1,2,2,2,1,2,1,1" />
   <wangtile tileid="326" wangid="1,2,1,2,1,2,1,1" />
   <wangtile tileid="327" wangid="1,1,1,2,1,2,1,1" />
   <wangtile tileid="328" wangid="1,2,1,1,1,2,1,1" />
   <wangtile tileid="329" wangid="1,1,1,1,1,2,1,1" />
   <wangtile tileid="330" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="331" wangid="1,2,1,2,1,1,1,1" />
   <wangtile tileid="332" wangid="1,1,1,2,1,1,1,1" />
   <wangtile tileid="333" wangid="1,2,1,1,1,1,1,1" />
   <wangtile tileid="334" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="335" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Bright ground" type="mixed" tile="336">
   <wangcolor name="Bright ground" color="#ffe07a" tile="336" probability="1" />
   <wangcolor name="Floor" color="#a8d170" tile="0" probability="1" />
   <wangtile tileid="0" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="1" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="2" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="3" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="4" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="5" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="6" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="7" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="337" wangid="1,2,2,2,2,2,2,2" />
   <wangtile tileid="338" wangid="2,2,1,2,2,2,2,2" />
   <wangtile tileid="339" wangid="1,2,1,2,2,2,2,2" />
   <wangtile tileid="340" wangid="1,1,1,2,2,2,2,2" />
   <wangtile tileid="341" wangid="2,2,2,2,1,2,2,2" />
   <wangtile tileid="342" wangid="1,2,2,2,1,2,2,2" />
   <wangtile tileid="343" wangid="2,2,1,2,1,2,2,2" />
   <wangtile tileid="344" wangid="1,2,1,2,1,2,2,2" />
   <wangtile tileid="345" wangid="1,1,1,2,1,2,2,2" />
   <wangtile tileid="346" wangid="2,2,1,1,1,2,2,2" />
   <wangtile tileid="347" wangid="1,2,1,1,1,2,2,2" />
   <wangtile tileid="348" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="349" wangid="2,2,2,2,2,2,1,2" />
   <wangtile tileid="350" wangid="1,2,2,2,2,2,1,2" />
   <wangtile tileid="351" wangid="2,2,1,2,2,2,1,2" />
   <wangtile tileid="352" wangid="1,2,1,2,2,2,1,2" />
   <wangtile tileid="353" wangid="1,1,1,2,2,2,1,2" />
   <wangtile tileid="354" wangid="2,2,2,2,1,2,1,2" />
   <wangtile tileid="355" wangid="1,2,2,2,1,2,1,2" />
   <wangtile tileid="356" wangid="2,2,1,2,1,2,1,2" />
   <wangtile tileid="357" wangid="1,2,1,2,1,2,1,2" />
   <wangtile tileid="358" wangid="1,1,1,2,1,2,1,2" />
   <wangtile tileid="359" wangid="2,2,1,1,1,2,1,2" />
   <wangtile tileid="360" wangid="1,2,1,1,1,2,1,2" />
   <wangtile tileid="361" wangid="1,1,1,1,1,2,1,2" />
   <wangtile tileid="362" wangid="2,2,2,2,1,1,1,2" />
   <wangtile tileid="363" wangid="1,2,2,2,1,1,1,2" />
   <wangtile tileid="364" wangid="2,2,1,2,1,1,1,2" />
   <wangtile tileid="365" wangid="1,2,1,2,1,1,1,2" />
   <wangtile tileid="366" wangid="1,1,1,2,1,1,1,2" />
   <wangtile tileid="367" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="368" wangid="1,2,1,1,1,1,1,2" />
   <wangtile tileid="369" wangid="1,1,1,1,1,1,1,2" />
   <wangtile tileid="370" wangid="1,2,2,2,2,2,1,1" />
   <wangtile tileid="371" wangid="1,2,1,2,2,2,1,1" />
   <wangtile tileid="372" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="373" wangid="1,2,2,2,1,2,1,1" />
   <wangtile tileid="374" wangid="1,2,1,2,1,2,1,1" />
   <wangtile tileid="375" wangid="1,1,1,2,1,2,1,1" />
   <wangtile tileid="376" wangid="1,2,1,1,1,2,1,1" />
   <wangtile tileid="377" wangid="1,1,1,1,1,2,1,1" />
   <wangtile tileid="378" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="379" wangid="1,2,1,2,1,1,1,1" />
   <wangtile tileid="380" wangid="1,1,1,2,1,1,1,1" />
   <wangtile tileid="381" wangid="1,2,1,1,1,1,1,1" />
   <wangtile tileid="382" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="383" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Dark ground" type="mixed" tile="384">
   <wangcolor name="Dark ground" color="#a862c9" tile="384" probability="1" />
   <wangcolor name="Floor" color="#a8d170" tile="0" probability="1" />
   <wangtile tileid="0" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="1" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="2" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="3" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="4" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="5" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="6" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="7" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="385" wangid="1,2,2,2,2,2,2,2" />
   <wangtile tileid="386" wangid="2,2,1,2,2,2,2,2" />
   <wangtile tileid="387" wangid="1,2,1,2,2,2,2,2" />
   <wangtile tileid="388" wangid="1,1,1,2,2,2,2,2" />
   <wangtile tileid="389" wangid="2,2,2,2,1,2,2,2" />
   <wangtile tileid="390" wangid="1,2,2,2,1,2,2,2" />
   <wangtile tileid="391" wangid="2,2,1,2,1,2,2,2" />
   <wangtile tileid="392" wangid="1,2,1,2,1,2,2,2" />
   <wangtile tileid="393" wangid="1,1,1,2,1,2,2,2" />
   <wangtile tileid="394" wangid="2,2,1,1,1,2,2,2" />
   <wangtile tileid="395" wangid="1,2,1,1,1,2,2,2" />
   <wangtile tileid="396" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="397" wangid="2,2,2,2,2,2,1,2" />
   <wangtile tileid="398" wangid="1,2,2,2,2,2,1,2" />
   <wangtile tileid="399" wangid="2,2,1,2,2,2,1,2" />
   <wangtile tileid="400" wangid="1,2,1,2,2,2,1,2" />
   <wangtile tileid="401" wangid="1,1,1,2,2,2,1,2" />
   <wangtile tileid="402" wangid="2,2,2,2,1,2,1,2" />
   <wangtile tileid="403" wangid="1,2,2,2,1,2,1,2" />
   <wangtile tileid="404" wangid="2,2,1,2,1,2,1,2" />
   <wangtile tileid="405" wangid="1,2,1,2,1,2,1,2" />
   <wangtile tileid="406" wangid="1,1,1,2,1,2,1,2" />
   <wangtile tileid="407" wangid="2,2,1,1,1,2,1,2" />
   <wangtile tileid="408" wangid="1,2,1,1,1,2,1,2" />
   <wangtile tileid="409" wangid="1,1,1,1,1,2,1,2" />
   <wangtile tileid="410" wangid="2,2,2,2,1,1,1,2" />
   <wangtile tileid="411" wangid="1,2,2,2,1,1,1,2" />
   <wangtile tileid="412" wangid="2,2,1,2,1,1,1,2" />
   <wangtile tileid="413" wangid="1,2,1,2,1,1,1,2" />
   <wangtile tileid="414" wangid="1,1,1,2,1,1,1,2" />
   <wangtile tileid="415" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="416" wangid="1,2,1,1,1,1,1,2" />
   <wangtile tileid="417" wangid="1,1,1,1,1,1,1,2" />
   <wangtile tileid="418" wangid="1,2,2,2,2,2,1,1" />
   <wangtile tileid="419" wangid="1,2,1,2,2,2,1,1" />
   <wangtile tileid="420" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="421" wangid="1,2,2,2,1,2,1,1" />
   <wangtile tileid="422" wangid="1,2,1,2,1,2,1,1" />
   <wangtile tileid="423" wangid="1,1,1,2,1,2,1,1" />
   <wangtile tileid="424" wangid="1,2,1,1,1,2,1,1" />
   <wangtile tileid="425" wangid="1,1,1,1,1,2,1,1" />
   <wangtile tileid="426" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="427" wangid="1,2,1,2,1,1,1,1" />
   <wangtile tileid="428" wangid="1,1,1,2,1,1,1,1" />
   <wangtile tileid="429" wangid="1,2,1,1,1,1,1,1" />
   <wangtile tileid="430" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="431" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>

"""General knowledge of English, and a little Nepali, as plain word lists."""

STOP_WORDS = """a about after again all also am an and any anything are as ask at be because been before being both
but by can could d did do does doing done e each eg else etc exactly for from g get give given go got had has have he
her here him his how i if in into is it its just kindly know let like ll m may me might mine more much must my need no
not now of off on once one only or other our out over please pls plz re really right s say see shall she should so
some something still such t tell than that the their them then there these they thing this those to too tool up us use
used using ve very via want was we were what whether which while who whose why will with wonder would yet you your
yours छ छन् हो के र मेरो मलाई म कृपया"""

SMALL_TALK = """hi hello hey hiya howdy greetings good morning afternoon evening night thanks thank thx cheers bye
goodbye ok okay great fine perfect lovely nice brilliant cool awesome wonderful help helpful helped lot many day today
going well appreciate sorry yes yeah sure nope never mind later alright everything नमस्ते नमस्कार धन्यवाद"""

# Each line holds words that can stand for one another.
THESAURUS = """
order purchase parcel package shipment bought अर्डर सामान
status track progress where whereabouts happening happened news stuck late delayed overdue कहाँ स्थिति अवस्था
deliver delivery arrive arrival come coming due when eta expect dispatched shipped waiting कहिले डेलिभरी आइपुग्छ
ship shipping postage post send freight mail courier ढुवानी
price cost worth value valuation quote fee trading expensive cheap मूल्य भाउ पर्छ
amount total रकम
detail contents contain inside include item breakdown विवरण
weight weigh heavy kg kilo kilogram तौल
product item goods sell stock available availability buy catalogue catalog inventory carry
policy advice rule terms allowed window period deadline warranty guarantee conditions नीति
search find look lookup browse
list history every recent previous past
user customer client member account person
account profile खाता
holdings portfolio own hold stake position investments पोर्टफोलियो लगानी होल्डिङ
share stock ticker symbol equity शेयर सेयर
exchange convert conversion rate currency forex विनिमय दर
weather forecast temperature rain sunny snow umbrella hot cold मौसम
time clock hour बजे
address destination ठेगाना
ticket complaint complain escalate human उजुरी गुनासो
broken damaged faulty defective cracked smashed chipped
cancel cancellation stop abort revoke scrap void withdraw रद्द
delete remove erase wipe close deactivate purge
update change edit modify amend correct switch turn redirect set बदल्नुहोस् परिवर्तन
create open raise file make new log submit
refund reimburse repay reimbursement
return फिर्ता
charge bill debit pay
book reserve schedule arrange
event meeting appointment
task todo reminder remind
email mail message
save store record remember note
add insert put append
wash clean launder care
add plus sum addition
subtract minus difference subtraction
multiply times multiplication
divide quotient division
"""

# Idioms, and the single word that each one means.
IDIOMS = {
    r"money back|pay me back|return(?= (?:\S+ ){1,3}to my (?:card|bank|account))|पैसा फिर्ता"
    r"|(?:(?<=[€$£])[\d.]+|euros?|dollars?|pounds?)(?= (?:(?:of|on|for|from) (?:\S+ ){1,3})?back\b)": "refund",
    r"what (?:now|next|are my options|(?:can|should|do) i do)": "what advice",
    r"(?:send|sending|ship|post|give|take)(?= (?:[\w#-]+ ){0,4}back\b)": "return",
    r"call(?= (?:[\w#-]+ ){0,2}off\b)": "cancel",
    r"(?:turn|show)(?:s|ed|n|ing)? up|get(?:ting)? (?:here|to me)|be here|reach me": "arrive",
    r"(?:an|any|the latest) updates?|update(?= (?:me|on)\b)|going on|on (?:its|the) way|the latest on": "status",
    r"(?:how much|what) (?:did|have) i (?:pay|paid|spend|spent)|how much (?:was|did)|cost me": "what total paid",
    r"how much (?:is|are)|what (?:does|do)(?= (?:an?|the|your) .{1,40} cost)": "what price",
    r"(?:sell|go) for|adds? up to": "price",
    r"shipped": "dispatched",
    r"(?:has|needs) to go back": "please return",
    r"is it possible to|is there (?:a|any) way to|would it be possible to": "please",
    r"(?:did|have) i (?:buy|bought)|i(?:'ve| have)? (?:bought|purchased|ordered)"
    r"(?= ?(?:[.?]|$|from|so far))": "my orders bought",
    r"(?:are|any|is|have) left|sold out|comes? in|(?:order|get) an?|(?:to|i) order(?= the| some)": "stock",
    r"^(?:please )?e-?mail": "send email",
    r"(?:my|मेरो)(?= (?:\S+ ){0,2}(?:shares|stocks?|stake|[शस]ेयर))|do i have (?:in|of)|sold (?:all )?my": "my holdings",
    r"how much(?! .{0,40}\b(?:weigh|time))": "cost",
    r"how (?:do|can|does|would) (?:i|you|one)|what happens (?:if|when)|am i allowed|how long (?:do|have) i"
    r"|time limit"
    r"|(?:can|may|could) i(?= (?:still )?(?:return|cancel|change|exchange|get a refund)\b"
    r"(?!.{0,60}(?:\d{3}|\b(?:my|it)\b)))"
    r"|do you (?:ship|deliver|post)(?= )|do you (?:accept|allow)": "policy",
    r"get rid of|shut down": "delete",
    r"what(?: is|'s| was) in|what did i (?:order|buy|get) in": "what contents",
    r"do you (?:have|do|offer)|have you got|looking for": "do you sell",
    r"some\w+ i can (?:speak|talk) (?:to|with)|(?:real|actual) person": "please human",
    r"(?:speak|talk|chat|through) (?:to|with) (?:some\w+|an? (?:person|agent|manager|human))": "please human",
}

# Verbs that change something. A light verb leaves the meaning to its noun, as in "start a return".
CHANGING_VERBS = """cancel delete remove erase drop refund charge pay transfer update change edit modify set write
move rename send book reserve buy sell purchase close reset return approve publish subscribe unsubscribe add insert
save post schedule turn enable disable deactivate terminate revoke archive restart deploy kill destroy wipe purge
withdraw lock unlock renew upgrade"""
BROAD_VERBS = "cancel delete remove update change edit close reset destroy wipe"  # these need their noun
LIGHT_VERBS = "start begin process issue create make open place submit initiate request raise file"

# Verbs that open an instruction.
COMMANDS = """answer calculate call check choose compare compute convert define describe divide draft explain extract
fetch find generate get give help list look multiply quote read recommend record remind report retrieve run search
ship show subtract suggest summarise summarize tell track translate try use work"""

# Verbs that any tool might be described with.
GENERIC_VERBS = "find look lookup search check fetch retrieve show"

NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"

# Everyday names that the Unicode locale data lacks, or gives to several currencies.
COUNTRY_NAMES = {
    "uk": "GB", "britain": "GB", "england": "GB", "scotland": "GB", "wales": "GB", "usa": "US", "the us": "US",
    "america": "US", "the states": "US", "holland": "NL", "uae": "AE", "korea": "KR", "turkey": "TR",
}  # fmt: skip
CURRENCY_NAMES = {
    "dollar": "USD", "buck": "USD", "डलर": "USD", "pound": "GBP", "sterling": "GBP", "पाउन्ड": "GBP", "yen": "JPY",
    "yuan": "CNY", "franc": "CHF", "dirham": "AED", "aussie dollar": "AUD", "भारु": "INR",
    "nepali rupee": "NPR",
}  # fmt: skip
SCALES = ("celsius", "fahrenheit", "kelvin")

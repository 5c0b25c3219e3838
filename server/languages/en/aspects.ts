/**
 * Common subjects of feedback. Analysts name a theme in the abstract ("Timeliness"), and respondents never use that
 * word ("I waited two hours"). Each entry has three lines: the words that name the subject, examples of how people
 * speak of it, and titles for it, best first, of which one is used only where respondents have used its words.
 */
export const ASPECTS = `
timeliness, timely, punctuality, promptness, wait, waiting, delay, speed, queue, turnaround
a long wait; waiting for hours; quick and prompt; arrived on time; it was late and delayed; could be quicker and faster
Waiting times, Waiting, Delays, Queues, Speed, Being on time

manner, attitude, courtesy, friendliness, politeness, behaviour, behavior, kindness, compassion, empathy, rudeness, professionalism
friendly and helpful; kind and caring; polite and professional; the staff were lovely and pleasant; rude and unhelpful
Friendliness of staff, Kindness of staff, Staff attitude, Friendliness, Rudeness, Helpfulness

dignity, respect
treated with dignity and respect; felt judged and patronised; spoken down to
Dignity and respect, Respect, Being judged

listening, listened, involvement, involving, voice, consultation
they listened to me; I was not listened to; staff should listen more; understood my needs; my views were ignored; not taken seriously
Being listened to, Being heard, Being understood, Being ignored

competence, competency, knowledge, expertise, skill
knowledgeable and thorough; they knew what they were doing; need better training; made mistakes
Knowledge and training, Training, Knowledge, Thoroughness

responsiveness, attentiveness, helpfulness
attentive; always there when I needed help; nothing was too much trouble
Help when needed, Attention

staffing, understaffing, deployment, resourcing, headcount, shortage
employ more staff; short staffed; a shortage of workers; not enough on duty; overstretched
Staffing levels, Staff shortages, Having enough staff, Staffing

communication, informed, update, transparency
kept informed and updated; nobody told us what was happening; poor communication; conflicting messages
Being kept informed, Communication, Updates

information, explanation, advice, guidance, instruction
explained everything clearly; good advice; answered my questions; more information
Advice and explanations, Explanations, Advice, Information

contact, contacting, telephone, phone, helpline, switchboard
hard to get through on the phone; took ages to get through; nobody answered the call; kept on hold; did not call me back; no reply to my email
Getting through on the phone, Answering the phone, Phone calls, Replies to emails

appointment, booking, scheduling, reservation
easy to book; could not get an appointment; it was cancelled and rearranged
Appointments, Booking, Cancellations

access, availability
hard to get seen; not available when needed; longer opening hours; open at weekends
Opening hours, Opening times, Availability, Access

accessibility, disability
wheelchair access; ramps and lifts; hard for disabled people
Wheelchair access, Disabled access, Wheelchairs

continuity, coordination, handover, transition, transfer, referral
saw a different person each time; passed from one team to another; had to repeat myself; no follow up
Seeing the same person, Continuity, Having to repeat things, Follow-up

organisation, organization, efficiency, administration, admin, bureaucracy
efficient and well organised; chaotic and disorganised; too much paperwork; ran smoothly
Efficiency, Organisation, Paperwork

outcome, effectiveness, impact, resolution
it really helped me; it made a difference; the problem was solved; it did not work
Making a difference, Solving the problem, Being helped

price, pricing, cost, value, affordability, fee
too expensive; cheaper prices; good value for money; overpriced
Prices, Value for money, Cost, Fees, Expense

billing, payment, invoice, refund
charged twice; the bill was wrong; still waiting for my money back
Bills and charges, Refunds, Bills, Payment, Charges

cleanliness, hygiene, cleaning, tidiness, housekeeping, sanitation
clean and tidy; dirty and smelly; needs cleaning
Cleanliness, Cleaning, Dirtiness, Smells

environment, facility, facilities, premises, amenity, amenities, surroundings
the building and rooms; toilets and showers; more space and seating; too hot or too cold
Facilities, Toilets and showers, Rooms, Toilets, Showers, Temperature, Space

comfort
comfortable; uncomfortable and cramped; hard beds and seats
Comfort

noise
too noisy and loud; quiet and peaceful; could not sleep
Noise, Sleep

atmosphere, ambience, ambiance, decor
relaxed and cosy; the music and lighting; crowded
Atmosphere, Music, Crowds

food, catering, meal, refreshment, menu
tasty food; the meals were cold and bland; more choice on the menu; tea and coffee
Food and drink, Food, Meals, Coffee, Menu

parking
nowhere to park; the car park; parking spaces
Parking

transport, transportation, transit, travel
buses and trains; the journey there and back; the taxi driver
Public transport, Transport, Buses, Trains, Journeys

traffic, congestion, road, infrastructure
traffic jams; potholes in the streets; speeding cars
Roads and traffic, Traffic, Roads, Potholes, Streets

location
close to everything; too far away; easy to find
Location

safety, security, crime, policing
I felt safe; it is dangerous and unsafe; theft and violence; more police
Crime and safety, Feeling safe, Safety, Crime, Police

privacy, confidentiality
no privacy; others could overhear; my personal data
Privacy

maintenance, repair, upkeep
broken and not fixed; worn out and run down; it leaks
Repairs, Maintenance, Broken things

equipment, technology, tool
old computers and machines; the wifi and internet; the kit does not work
Equipment, Wifi, Computers, Machines, Internet

usability, interface, navigation, ease
easy to use; confusing and hard to find things; too many clicks
Ease of use, Being easy to use, Confusion

reliability, stability, bug
it crashes; errors and glitches; it stopped working
Crashes and bugs, Crashes, Bugs, Errors

performance
slow to load; laggy and freezes; runs fast
Slow loading, Loading, Lag

feature, functionality
please add an option; I wish it could do more
Features, Options

login, authentication, account
cannot log in; reset my password
Logging in, Passwords

quality, durability
well made and sturdy; cheap and flimsy; it broke
Quality

delivery, shipping, dispatch
the parcel arrived late; the courier; my order never came
Delivery, Shipping, Parcels

range, variety, selection, stock
more choice; out of stock
Choice, Stock, Variety

activity, activities, recreation, leisure, entertainment
more things to do; bored; games, sports and trips
Activities, Things to do, Sports

family, relative, visiting
my family were involved; visiting times; support for relatives
Family, Visiting

pay, salary, compensation, remuneration, reward, benefit
underpaid; a pay rise; wages and bonus; pension and holiday
Pay and benefits, Pay, Salary, Wages, Benefits

workload, wellbeing, burnout, stress
too much work; stressed and exhausted; under pressure
Workload, Stress, Pressure

flexibility, balance, remote, hybrid
working from home; flexible hours; long shifts and overtime
Flexible working, Working from home, Work-life balance, Shifts, Working hours

management, leadership, supervision
my manager; senior leaders; the boss
Management, Leadership, Managers

recognition, appreciation
not valued; hard work goes unnoticed
Feeling valued, Being appreciated

career, progression, development, growth
no chance of promotion; opportunities to learn and move up
Career progression, Promotion, Opportunities

culture, teamwork, collaboration, morale
my colleagues; a supportive team; toxic and cliquey
Colleagues, Culture, Teamwork

diversity, inclusion, equality, fairness, discrimination
treated unfairly; favouritism; racism and sexism
Fairness, Discrimination, Diversity

teaching, instructor, pedagogy
the lecturer explained well; boring lectures; a good teacher
Teaching, Lectures, Teachers, Instructors, Professors

assessment, grading, marking
exams and assignments; unfair grades; feedback on my work
Exams and assignments, Exams, Assignments, Homework, Grades

curriculum, content, syllabus
interesting topics; the material is out of date
Course content, Material, Topics, Content

pace, difficulty
too fast to follow; too hard; too easy
Pace, Difficulty

housing, accommodation
homes and apartments; the rent; somewhere to live
Affordable housing, Housing, Rent, Apartments

waste, recycling, refuse
bins are not collected; litter and rubbish
Bins and recycling, Bins, Litter, Recycling, Rubbish, Trash
`;

/** What all feedback has in common. A theme is matched by how it differs from these. */
export const GENERALITIES = `The service was excellent; Everything was fine, thank you; A very bad experience
Nothing could be better; I was happy with it; It needs to improve; I went there last week; The people were good
They told me what to do; I would like more of it; It was not what I needed; Service and support`;

/** Function words that do say what a clause is about: "get through", "not enough". */
export const TELLING_WORDS = "through, enough";

/** Nouns that name no subject. */
export const VAGUE_NOUNS = `thing, lot, bit, way, kind, sort, type, time, day, week, month, year, hour, minute, min, moment
  today, people, person, part, end, fact, case, point, reason, number, couple, rest, side, amount, use, need, answer
  comment, question, thanks, while, everybody, service, experience, job, work, issue, problem, place, idea, example
  occasion, situation, level, standard, improvement, complaint, fault, suggestion, change, life, mind, morning, night
  afternoon, evening, area, process, matter, chance, start, help, look, feeling, name, bless, god, star, visit
  staff, staffing, staffed, team, system, item, piece, product, plenty, requirement`;
